package prunelab.harness.hunt;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import prunelab.harness.backend.Source;
import prunelab.reports.folder.OwnFiles;

/**
 * What a hunt found.
 *
 * @param files by name; none if it found nothing
 * @param fault whether it shows a wrong answer or a crash, or lets a bad solution pass
 */
public record Found(Map<String, byte[]> files, String report, boolean fault) {

  static final String OUTPUT = "found.ans";
  private static final String REPORT = "report.txt";

  public static String input(Source source) {
    return "found" + source.suffix();
  }

  /** The files that a hunt may write, with its result first. */
  public static List<String> names(Source source, boolean forTests) {
    return forTests
        ? List.of(TestSet.FOLDER, TestSet.GRID, input(source), OUTPUT, REPORT)
        : List.of(input(source), OUTPUT, REPORT);
  }

  static Found nothing(String report, boolean fault) {
    return new Found(Map.of(), report, fault);
  }

  public void save(OwnFiles folder) throws IOException {
    folder.write(files);
    folder.write(REPORT, report);
  }
}
