package prunelab.harness.hunt;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import prunelab.reports.folder.OwnFiles;

/**
 * What a hunt found.
 *
 * @param input a complete judge file, or empty if it found nothing
 * @param rightOutput empty if nobody could tell it in time
 * @param fault whether the input shows a wrong answer or a crash
 */
public record Found(String input, String rightOutput, String report, boolean fault) {
  public static final String INPUT = "found.in";
  private static final String OUTPUT = "found.ans";
  private static final String REPORT = "report.txt";

  /** The files that a hunt may write. */
  public static final List<String> NAMES = List.of(INPUT, OUTPUT, REPORT);

  static Found nothing(String report) {
    return new Found("", "", report, false);
  }

  /** Writes a file for each part that there is. */
  public void save(OwnFiles files) throws IOException {
    for (Map.Entry<String, String> part :
        Map.of(INPUT, input, OUTPUT, rightOutput, REPORT, report).entrySet()) {
      if (!part.getValue().isEmpty()) {
        files.write(part.getKey(), part.getValue());
      }
    }
  }
}
