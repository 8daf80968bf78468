package prunelab.reports.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;

/** Keeps answers that are too long for a cell, each in a file that the cell's digest names. */
public final class LongAnswers {
  public static final String FOLDER = "long-answers";

  private static final int LONGEST_IN_A_CELL = 100;
  private static final Pattern SHORTENED = Pattern.compile(".*\\.\\.\\. #(\\p{XDigit}{16})");

  private LongAnswers() {}

  /** The answer as a row holds it. */
  public static String cell(String answer, OwnFiles files) throws IOException {
    if (answer.length() <= LONGEST_IN_A_CELL) {
      return answer;
    }
    String digest = DigestUtils.sha256Hex(answer).substring(0, 16);
    Path file = Files.createDirectories(files.claim(FOLDER)).resolve(digest + ".txt");
    if (!Files.exists(file)) {
      OwnFiles.replace(file, out -> out.write(answer.getBytes(UTF_8)));
    }
    return answer.substring(0, LONGEST_IN_A_CELL / 2) + "... #" + digest;
  }

  /** The answer behind a cell; the cell itself if the folder has no more. */
  public static String whole(String cell, RunFolder folder) {
    Matcher shortened = SHORTENED.matcher(cell);
    try {
      return shortened.matches()
          ? Files.readString(
              folder.directory().resolve(FOLDER).resolve(shortened.group(1) + ".txt"))
          : cell;
    } catch (NoSuchFileException beforeFormat3) {
      return cell;
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
