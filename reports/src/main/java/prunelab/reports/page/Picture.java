package prunelab.reports.page;

import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import prunelab.reports.drawing.ChartFile;

/** A chart, carried inside the page. */
public record Picture(String title, String base64) {
  public static List<Picture> ofSuite(String suite, List<ChartFile> charts) {
    List<Picture> pictures = new ArrayList<>();
    for (ChartFile chart : charts) {
      if (chart.suite().equals(suite)) {
        pictures.add(
            new Picture(
                chart.title(), Base64.getEncoder().encodeToString(chart.rendering().png())));
      }
    }
    return pictures;
  }
}
