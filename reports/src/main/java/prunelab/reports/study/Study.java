package prunelab.reports.study;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import prunelab.reports.drawing.Chart;
import prunelab.reports.drawing.ChartFile;
import prunelab.reports.page.Exhibit;
import prunelab.reports.page.Headline;
import prunelab.reports.page.Section;
import prunelab.reports.stats.Need;

/** One question put to a folder, with its tables, charts and part of the page. */
public interface Study {
  /** The page's title. */
  String title();

  /** What the terminal shows under each headline: its main table, with few notes. */
  List<Exhibit> briefs();

  /**
   * The most that the terminal shows of one headline and its table, which leaves room for the
   * engine's last words.
   */
  default int mostLines() {
    return 27;
  }

  /** The CSV files, by name. */
  Map<String, byte[]> tables() throws IOException;

  /** In the order of the page. */
  List<Chart> charts();

  /** The findings at the top of the page. */
  List<Headline> headlines();

  /**
   * The study's parts of the page, given its charts as drawn. Those that are not folded also go
   * into a user's document.
   */
  List<Section> sections(List<ChartFile> charts);

  /** Its main figures that are not yet that narrow, or its questions that are still open. */
  List<Need> needs(double precision);
}
