package prunelab.reports.drawing;

import java.util.List;

/**
 * A drawing that a report shows.
 *
 * @param suite the suite that it shows, or empty for a chart of the whole run
 * @param nameParts what its file is named after; any text, or empty
 */
public record Chart(
    String suite, String kind, List<String> nameParts, String title, Layout drawing) {
  public Chart(String suite, String kind, List<String> nameParts, Figure figure) {
    this(suite, kind, nameParts, figure.title(), figure);
  }

  public static Chart ofRun(String kind, Figure figure) {
    return ofRun(kind, figure.title(), figure);
  }

  public static Chart ofRun(String kind, String title, Layout drawing) {
    return new Chart("", kind, List.of(kind), title, drawing);
  }
}
