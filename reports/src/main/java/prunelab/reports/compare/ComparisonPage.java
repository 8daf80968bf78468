package prunelab.reports.compare;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prunelab.reports.model.Measure;
import prunelab.reports.page.Cell;
import prunelab.reports.page.Columns;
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
    Columns<Change> columns =
        new Columns<Change>()
            .words(
                "Suite and config",
                change ->
                    Cell.words(change.label(), change.regressions().isEmpty() ? "" : "regression"))
            .number(
                "Solved",
                "old → new",
                Table.Room.ALWAYS,
                change -> Cell.numberLabel(change.solved(), ""));
    measures.forEach(
        measure ->
            columns.number(
                "Speed-up in " + measure.id(),
                change -> cell(change, change.speedups().get(measure))));
    return new TablePage(
        "What changed from " + before + " to " + after,
        verdict,
        List.of(),
        columns.table("The speed-up from the old run to the new", changes),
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

  private static Cell cell(Change change, @Nullable Speedup speedup) {
    Cell cell = Cell.of(speedup);
    return speedup == null || !speedup.isKnown() || speedup.pairs() == change.pairs()
        ? cell
        : cell.withAside((cell.aside() + " on " + speedup.pairs()).strip());
  }
}
