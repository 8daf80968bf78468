package prunelab.reports.study;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import prunelab.reports.drawing.Chart;
import prunelab.reports.drawing.ChartFile;
import prunelab.reports.page.Exhibit;
import prunelab.reports.page.Headline;
import prunelab.reports.stats.Need;

/** One question put to a folder, with its tables, charts and part of the page. */
public interface Study {
  /** The page's title. */
  String title();

  /** What the terminal shows. */
  String text();

  /** The main tables, for a document of the user's. */
  List<Exhibit> exhibits();

  /** The CSV files, by name. */
  Map<String, byte[]> tables() throws IOException;

  /** In the order of the page. */
  List<Chart> charts();

  /** The findings at the top of the page. */
  List<Headline> headlines();

  /** The study's sections of the page, given its charts as drawn. */
  String html(List<ChartFile> charts) throws IOException;

  /** Its main figures that are not yet that narrow, or its questions that are still open. */
  List<Need> needs(double precision);
}
