package prunelab.reports.page;

import java.util.Base64;
import java.util.List;
import prunelab.reports.drawing.ChartFile;
import prunelab.reports.drawing.Charts;
import prunelab.reports.drawing.Rendering;

/** A chart, carried inside the page. The name is that of its file. */
public record Picture(String title, String name, String base64) {
  public static List<Picture> ofSuite(String suite, List<ChartFile> charts) {
    return charts.stream()
        .filter(chart -> chart.suite().equals(suite))
        .map(chart -> of(chart.title(), chart.rendering()))
        .toList();
  }

  public static Picture of(String title, Rendering rendering) {
    return new Picture(
        title,
        rendering.stem().replace(Charts.FOLDER, "") + ".png",
        Base64.getEncoder().encodeToString(rendering.png()));
  }
}
