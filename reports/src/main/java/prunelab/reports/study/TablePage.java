package prunelab.reports.study;

import java.io.IOException;
import java.util.List;
import prunelab.reports.page.Headline;
import prunelab.reports.page.Picture;
import prunelab.reports.page.Table;
import prunelab.reports.page.Templates;

/** The page of a command whose result is one table. */
public record TablePage(
    String title, Headline headline, List<Picture> figures, Table table, List<String> notes) {
  public static final String NAME = "index.html";

  public String html() throws IOException {
    return Templates.fill("table-page.html", this);
  }
}
