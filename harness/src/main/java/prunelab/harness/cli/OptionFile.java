package prunelab.harness.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import prunelab.input.BadInputException;

/**
 * The words that {@code @FILE} stands for. They are split as a shell would, but nothing is
 * substituted, and a backslash outside quotes stays, for the sake of Windows paths.
 */
final class OptionFile {
  /** With the no-break, wide and zero-width spaces of web pages, and the byte-order mark. */
  private static final String SPACES = " \t\n\f\u00a0\u2007\u202f\u3000\u200b\ufeff";

  private static final String CURLY_QUOTES = "\u2018\u2019\u201a\u201c\u201d\u201e";
  private static final String LONG_DASHES = "\u2013\u2014\u2212";

  private final Path file;
  private final String text;
  private int position;

  private OptionFile(Path file) throws IOException {
    this.file = file;
    String saved = new String(Files.readAllBytes(file), UTF_8);
    text = saved.replace("\r\n", "\n").replace('\r', '\n') + "\n";
  }

  /** The arguments with each {@code @FILE} replaced, and {@code @@} as a leading {@code @}. */
  static List<String> expand(List<String> arguments) throws IOException {
    List<String> words = new ArrayList<>();
    for (String argument : arguments) {
      add(argument, List.of(), words);
    }
    return words;
  }

  private static void add(String word, List<Path> openFiles, List<String> words)
      throws IOException {
    if (!word.startsWith("@") || word.equals("@")) {
      words.add(word);
    } else if (word.startsWith("@@")) {
      words.add(word.substring(1));
    } else {
      Path file = Path.of(word.substring(1));
      if (Files.isDirectory(file)) {
        throw new BadInputException(file + ": expected a file of options, found a folder");
      }
      List<Path> chain = new ArrayList<>(openFiles);
      chain.add(file);
      if (openFiles.contains(file)) {
        throw new BadInputException(file + ": the option files form a cycle: " + chain);
      }
      for (String inner : new OptionFile(file).words()) {
        add(inner, chain, words);
      }
    }
  }

  private List<String> words() {
    List<String> words = new ArrayList<>();
    while (position < text.length()) {
      if (atSpace()) {
        position++;
      } else if (text.charAt(position) == '#' || atLoneBackslash()) {
        position = text.indexOf('\n', position);
      } else {
        words.add(word());
      }
    }
    return words;
  }

  private String word() {
    if (LONG_DASHES.indexOf(text.charAt(position)) >= 0) {
      throw error(position, "found a long dash; type -- before an option");
    }
    StringBuilder word = new StringBuilder();
    boolean windowsPath = false;
    while (position < text.length() && !atSpace()) {
      // The backslash that ends C:\runs\ joins no lines.
      if (!windowsPath && skip("\\\n")) {
        continue;
      }
      char letter = next();
      if (letter == '\'' || letter == '"') {
        appendQuoted(letter, word);
      } else if (CURLY_QUOTES.indexOf(letter) >= 0) {
        throw error(
            position - 1,
            "found a curly quote; type a straight one, or put straight ones around the word");
      } else {
        windowsPath |= letter == '\\';
        word.append(letter);
      }
    }
    return word.toString();
  }

  private void appendQuoted(char quote, StringBuilder word) {
    int opening = position - 1;
    while (!skip(String.valueOf(quote))) {
      if (position == text.length()) {
        throw error(opening, "the quote " + quote + " is not closed");
      }
      if (quote == '"' && (skip("\\\"") || skip("\\\\"))) {
        word.append(text.charAt(position - 1));
      } else if (quote == '\'' || !skip("\\\n")) {
        word.append(next());
      }
    }
  }

  private boolean atSpace() {
    return SPACES.indexOf(text.charAt(position)) >= 0;
  }

  private boolean atLoneBackslash() {
    return text.charAt(position) == '\\'
        && text.substring(position + 1, text.indexOf('\n', position)).isBlank();
  }

  private boolean skip(String letters) {
    boolean found = text.startsWith(letters, position);
    position += found ? letters.length() : 0;
    return found;
  }

  private char next() {
    char letter = text.charAt(position);
    if (letter == '\0' || letter == '\ufffd') {
      throw error(
          position,
          "found bytes that are no UTF-8 text; if the file is UTF-16 or in another encoding, save"
              + " it as UTF-8");
    }
    position++;
    return letter;
  }

  private BadInputException error(int at, String message) {
    long line = 1 + text.chars().limit(at).filter(letter -> letter == '\n').count();
    return new BadInputException(file + ", line " + line + ": " + message);
  }
}
