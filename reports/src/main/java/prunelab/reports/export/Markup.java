package prunelab.reports.export;

import java.util.List;
import prunelab.reports.page.Exhibit;

/** A markup language for tables. */
public enum Markup {
  MD,
  TEX;

  public String write(List<Exhibit> exhibits) {
    return switch (this) {
      case MD -> Markdown.of(exhibits);
      case TEX -> Latex.of(exhibits);
    };
  }
}
