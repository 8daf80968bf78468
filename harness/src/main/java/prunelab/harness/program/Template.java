package prunelab.harness.program;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import prunelab.reports.folder.Shell;

/** Fills the {@code {names}} of a user's shell command. */
final class Template {
  private static final Pattern PART = Pattern.compile("\\{(\\w+)}|\\\\.|['\"]", Pattern.DOTALL);

  private Template() {}

  static boolean has(String command, String name) {
    return command.contains("{" + name + "}");
  }

  /** Puts in the user's own shell text as it is. Other braces, such as awk's, stay. */
  static String withText(String command, String name, String text) {
    return command.replace("{" + name + "}", text);
  }

  /** Puts in each path as one word of text, whether or not the user has quoted its place. */
  static String withPaths(String command, Map<String, Path> paths) {
    StringBuilder filled = new StringBuilder();
    String quote = "";
    int done = 0;
    for (Matcher part = PART.matcher(command); part.find(done); ) {
      // Within single quotes a backslash is itself, and so escapes nothing.
      int end = quote.equals("'") && part.group().startsWith("\\") ? part.start() + 1 : part.end();
      Path path = part.group(1) == null ? null : paths.get(part.group(1));
      filled
          .append(command, done, part.start())
          .append(path == null ? command.substring(part.start(), end) : quote + word(path) + quote);
      if (part.group().equals(quote)) {
        quote = "";
      } else if (quote.isEmpty() && part.group().matches("['\"]")) {
        quote = part.group();
      }
      done = end;
    }
    return filled.append(command, done, command.length()).toString();
  }

  private static String word(Path path) {
    String text = path.toAbsolutePath().toString();
    return File.separatorChar == '/' ? Shell.quote(List.of(text)) : '"' + text + '"';
  }
}
