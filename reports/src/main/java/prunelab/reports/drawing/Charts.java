package prunelab.reports.drawing;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.io.function.IOStream;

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
    List<Map.Entry<String, Drawing>> styled = List.copyOf(styling.apply(layouts).entrySet());
    return IOStream.adapt(IntStream.range(0, styled.size()).boxed().parallel())
        .map(
            i ->
                new ChartFile(
                    charts.get(i).suite(),
                    charts.get(i).kind(),
                    charts.get(i).title(),
                    Rendering.of(FOLDER + styled.get(i).getKey(), svg, styled.get(i)::getValue)))
        .unwrap()
        .toList();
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
