package prunelab.reports.page;

import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import prunelab.reports.drawing.ChartFile;
import prunelab.reports.drawing.Rendering;

/** A chart, carried inside the page. */
public record Picture(String title, String base64) {
  public static List<Picture> ofSuite(String suite, List<ChartFile> charts) {
    List<Picture> pictures = new ArrayList<>();
    for (ChartFile chart : charts) {
      if (chart.suite().equals(suite)) {
        pictures.add(of(chart.title(), chart.rendering()));
      }
    }
    return pictures;
  }

  public static Picture of(String title, Rendering rendering) {
    return new Picture(title, Base64.getEncoder().encodeToString(rendering.png()));
  }
}
