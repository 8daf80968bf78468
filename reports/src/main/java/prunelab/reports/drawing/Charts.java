package prunelab.reports.drawing;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The charts of a report. */
public final class Charts {
  /** What the names of their files start with. */
  public static final String FOLDER = "charts/";

  private Charts() {}

  /**
   * Draws them in memory, in the order of the page.
   *
   * @throws prunelab.reports.folder.BadFolderException on a machine without fonts
   */
  public static List<ChartFile> draw(List<Chart> charts, boolean svg, Styling styling)
      throws IOException {
    Fonts.require();
    ChartNames names = new ChartNames();
    Map<String, Layout> layouts = new LinkedHashMap<>();
    charts.forEach(chart -> layouts.put(names.next(chart.nameParts()), chart.drawing()));
    List<ChartFile> files = new ArrayList<>();
    for (Map.Entry<String, Drawing> styled : styling.apply(layouts).entrySet()) {
      Chart chart = charts.get(files.size());
      Rendering rendering = Rendering.of(FOLDER + styled.getKey(), svg, styled::getValue);
      files.add(new ChartFile(chart.suite(), chart.kind(), chart.title(), rendering));
    }
    return files;
  }

  /** The names of their files, in both formats. Nothing is painted, so it needs no fonts. */
  public static List<String> names(List<Chart> charts) {

    ChartNames names = new ChartNames();
    List<String> files = new ArrayList<>();
    for (Chart chart : charts) {
      files.addAll(Rendering.names(FOLDER + names.next(chart.nameParts()), true));
    }
    return files;
  }
}
