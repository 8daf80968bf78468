package prunelab.reports.bench;

import java.util.List;
import prunelab.reports.model.Measure;
import prunelab.reports.page.Cell;
import prunelab.reports.page.Headline;
import prunelab.reports.page.Picture;
import prunelab.reports.page.Table;
import prunelab.reports.study.TablePage;
import prunelab.reports.text.Plural;

/** Benchmarks as a page. */
final class BenchPage {
  private BenchPage() {}

  static TablePage of(List<BenchRow> rows, Picture chart) {
    long timed = rows.stream().filter(row -> row.figures() != null).count();
    return new TablePage(
        "Benchmarks",
        new Headline(
            "",
            "JMH timed " + Plural.of(timed, "config") + ".",
            timed == rows.size()
                ? List.of()
                : List.of("The rest were too slow to benchmark; try smaller instances.")),
        List.of(chart),
        new Table(
            "The cost of solving the instances once",
            List.of(
                Cell.words("Config", "and its problem"),
                Cell.numberLabel("Instances", ""),
                Cell.numberLabel("Time", "95% interval"),
                Cell.numberLabel("Nodes", ""),
                Cell.numberLabel("Memory allocated", "")),
            rows.stream().map(BenchPage::row).toList()),
        List.of(
            "Each figure is for solving all of the instances once.",
            "A time is the geometric mean over several fresh JVMs, each after its warm-up."));
  }

  private static List<Cell> row(BenchRow row) {
    Cell name = Cell.words(row.config(), row.problem());
    Cell instances = Cell.count(row.instances());
    BenchRow.Figures cost = row.figures();
    if (cost == null) {
      return List.of(name, instances, Cell.numberLabel("too slow", ""), Cell.NONE, Cell.NONE);
    }
    String interval =
        Measure.TIME.format(cost.lowMs()) + " to " + Measure.TIME.format(cost.highMs());
    return List.of(
        name,
        instances,
        Cell.number(Measure.TIME.format(cost.ms()), interval, cost.ms()),
        Cell.number(Measure.NODES.format((double) cost.nodes()), "", (double) cost.nodes()),
        Cell.number(Measure.MEMORY.format(cost.bytes()), "", cost.bytes()));
  }
}
