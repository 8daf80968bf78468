package prunelab.reports.drawing;

import java.util.List;

/**
 * A figure that a report shows.
 *
 * @param suite the suite that it shows, or empty for a chart of the whole run
 * @param nameParts what its file is named after; any text, or empty
 */
public record Chart(String suite, String kind, List<String> nameParts, Figure figure) {
  public static Chart ofRun(String kind, Figure figure) {
    return new Chart("", kind, List.of(kind), figure);
  }
}
