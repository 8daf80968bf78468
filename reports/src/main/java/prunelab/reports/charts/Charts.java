package prunelab.reports.charts;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import prunelab.reports.analysis.Analysis;

/** Writes the charts of a report. */
public final class Charts {
  private Charts() {}

  /** Writes the charts, removes those of an earlier report, and returns the new files in order. */
  public static List<ChartFile> write(Analysis analysis, Path directory, boolean svg)
      throws IOException {
    ImageFolder folder = new ImageFolder(directory, svg);
    ChartNames names = new ChartNames();
    List<ChartFile> files = new ArrayList<>();
    for (Chart chart : Selection.of(analysis)) {
      Path png = folder.write(names.next(chart.nameParts()), chart.figure());
      files.add(new ChartFile(chart.suite(), chart.kind(), chart.figure().title(), png));
    }
    folder.removeStale(ChartNames.OURS);
    return files;
  }
}
