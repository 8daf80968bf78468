package prunelab.reports.compare;

import java.nio.file.Path;
import java.util.List;
import prunelab.reports.page.Cell;
import prunelab.reports.page.Headline;
import prunelab.reports.page.Table;
import prunelab.reports.study.TablePage;

/** A comparison as a page. */
final class ComparisonPage {
  private ComparisonPage() {}

  static TablePage of(Path before, Path after, Headline verdict, List<Change> changes) {
    return new TablePage(
        "What changed from " + before + " to " + after,
        verdict,
        List.of(),
        new Table(
            "The speed-up from the old run to the new",
            List.of(
                Cell.words("Suite and config", ""),
                Cell.numberLabel("Instances", "in both runs"),
                Cell.numberLabel("Instances", "whose nodes changed"),
                Cell.numberLabel("Speed-up in nodes", "95% interval"),
                Cell.numberLabel("Speed-up in time", "95% interval")),
            changes.stream().map(ComparisonPage::row).toList()),
        List.of(
            "A speed-up is the geometric mean of the old cost over the new: 2x is twice as fast, and under 1x is slower.",
            "A regression is a changed answer, a failed run, an instance that is no longer solved, more nodes, or over 5% more time with the whole interval."));
  }

  private static List<Cell> row(Change change) {
    return List.of(
        Cell.words(change.label(), change.regressions().isEmpty() ? "" : "regression"),
        Cell.count(change.pairs()),
        Cell.count(change.recounted()),
        Cell.of(change.nodes()),
        Cell.of(change.time()));
  }
}
