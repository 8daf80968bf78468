package prunelab.reports.compare;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import prunelab.reports.model.Measure;
import prunelab.reports.page.Cell;
import prunelab.reports.page.Headline;
import prunelab.reports.page.Table;
import prunelab.reports.stats.Speedup;
import prunelab.reports.study.TablePage;

/** A comparison as a page. */
final class ComparisonPage {
  private ComparisonPage() {}

  static TablePage of(Path before, Path after, Headline verdict, List<Change> changes) {
    List<Measure> measures =
        changes.stream().flatMap(change -> change.speedups().keySet().stream()).distinct().toList();
    List<Cell> headings =
        new ArrayList<>(
            List.of(Cell.words("Suite and config", ""), Cell.numberLabel("Solved", "old → new")));
    measures.forEach(measure -> headings.add(Cell.numberLabel("Speed-up in " + measure.id(), "")));
    return new TablePage(
        "What changed from " + before + " to " + after,
        verdict,
        List.of(),
        new Table(
            "The speed-up from the old run to the new",
            headings,
            changes.stream().map(change -> row(change, measures)).toList()),
        Stream.concat(
                Stream.of(
                    "A speed-up is the geometric mean of the old cost over the new, with its 95% interval: 2x is twice as fast, and under 1x is slower.",
                    "A regression is a changed answer, a failed run, an instance that is no longer solved, a higher count where counts repeat, or a cost that is over 5% higher with its whole interval."),
                marks(changes).stream())
            .toList());
  }

  /** What the marks in its table mean. */
  static List<String> marks(List<Change> changes) {
    return Speedup.notes(
        changes.stream().flatMap(change -> change.speedups().values().stream()).toList());
  }

  private static List<Cell> row(Change change, List<Measure> measures) {
    List<Cell> cells =
        new ArrayList<>(
            List.of(
                Cell.words(change.label(), change.regressions().isEmpty() ? "" : "regression"),
                Cell.numberLabel(change.solved(), "")));
    for (Measure measure : measures) {
      Speedup speedup = change.speedups().get(measure);
      Cell cell = Cell.of(speedup);
      cells.add(
          speedup == null || !speedup.isKnown() || speedup.pairs() == change.pairs()
              ? cell
              : cell.withAside(cell.aside() + ", on " + speedup.pairs()));
    }
    return cells;
  }
}
