package prunelab.reports.sweep;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prunelab.reports.folder.Csv;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Statistic;
import prunelab.reports.model.SuiteResults;
import prunelab.reports.page.Cell;
import prunelab.reports.page.Exhibit;
import prunelab.reports.page.Table;
import prunelab.reports.stats.Ratio;
import prunelab.reports.stats.SharedInstances;
import prunelab.reports.stats.Speedup;
import prunelab.reports.study.SpeedupCells;
import prunelab.reports.study.TextTable;
import prunelab.reports.text.Plural;

/**
 * What each config of a suite would cost without a limit. It stands beside the measurements, and
 * never among them.
 */
record EstimateTable(List<Line> lines, String baseline, int instances) {
  static final String CSV = "estimates.csv";
  static final String HEADING = "With estimates for the stopped runs";
  private static final String MARK = "~";

  /**
   * One config.
   *
   * @param estimated its stopped runs that have an estimate of the whole search
   * @param open those that have only a lower bound
   * @param step its speed-up over the config before it
   */
  record Line(
      ConfigResults config,
      long estimated,
      long open,
      @Nullable Statistic nodes,
      @Nullable Statistic time,
      @Nullable Speedup speedup,
      @Nullable Speedup step) {}

  /** Empty for a suite without estimates. */
  static Optional<EstimateTable> of(Summary measured, Ratio ratio) {
    if (!measured.suite().hasEstimates()) {
      return Optional.empty();
    }
    SuiteResults suite = measured.suite().withEstimates();
    ConfigResults baseline = suite.config(measured.baseline().name()).orElseThrow();
    SharedInstances shared = SharedInstances.of(suite.configs(), baseline, Measure.NODES);

    List<Line> lines = new ArrayList<>();
    for (int i = 0; i < suite.configs().size(); i++) {
      ConfigResults config = suite.configs().get(i);
      long open = config.count(Ending.STOPPED);
      lines.add(
          new Line(
              config,
              measured.suite().configs().get(i).count(Ending.STOPPED) - open,
              open,
              config.sample(Measure.NODES).median().orElse(null),
              suite.has(Measure.TIME) ? config.sample(Measure.TIME).median().orElse(null) : null,
              config.name().equals(baseline.name())
                  ? null
                  : Speedup.on(shared, baseline, config, ratio).orElse(null),
              i == 0
                  ? null
                  : Speedup.step(suite.configs().get(i - 1), config, ratio).orElse(null)));
    }
    return Optional.of(new EstimateTable(lines, baseline.name(), shared.instances().size()));
  }

  List<String> notes() {
    List<Speedup> shown =
        lines.stream()
            .flatMap(
                line ->
                    Stream.concat(Stream.ofNullable(line.speedup), Stream.ofNullable(line.step)))
            .toList();
    Stream<String> own =
        Stream.of(
            MARK
                + " marks a figure that rests on estimates. A time is the estimated nodes at the stopped run's own pace.",
            "Estimated and Open count the stopped runs with an estimate, and with only a lower bound. Speed-ups are in nodes, on "
                + Plural.the(instances, "instance")
                + " that some config finished or has an estimate for.");
    return Stream.concat(own, Speedup.notes(shown).stream()).toList();
  }

  Table table() {
    return new Table(
        HEADING,
        List.of(
            Cell.words("Config", ""),
            Cell.numberLabel("Solved", ""),
            Cell.numberLabel("Estimated", ""),
            Cell.numberLabel("Open", ""),
            Cell.numberLabel("Median nodes", ""),
            Cell.numberLabel("Median time", ""),
            Cell.numberLabel("Over " + baseline, "95% interval"),
            Cell.numberLabel("Over the config before", "95% interval")),
        lines.stream()
            .map(
                line ->
                    List.of(
                        Cell.words(line.config.label(), ""),
                        Cell.count(line.config.count(Ending.SOLVED) - line.estimated),
                        Cell.count(line.estimated),
                        Cell.count(line.open),
                        marked(Cell.of(line.nodes, Measure.NODES), line.estimated > 0),
                        marked(Cell.of(line.time, Measure.TIME), line.estimated > 0),
                        marked(Cell.of(line.speedup), true),
                        marked(Cell.of(line.step), true)))
            .toList());
  }

  static Cell marked(Cell cell, boolean estimated) {
    return estimated && !cell.equals(Cell.NONE)
        ? cell.withText(cell.text().replaceFirst("(?=\\d)", MARK))
        : cell;
  }

  Exhibit exhibit(String suite) {
    return new Exhibit(table().captioned(HEADING + " of " + suite), notes());
  }

  String text() {
    return "\n" + HEADING + "\n" + TextTable.of(table()) + TextTable.lines(notes());
  }

  static byte[] csv(Map<String, EstimateTable> bySuite) throws IOException {
    List<@Nullable Object[]> rows = new ArrayList<>();
    bySuite.forEach((suite, table) -> table.lines.forEach(line -> rows.add(row(suite, line))));
    return Csv.table(
        List.of(
            "suite",
            "config",
            "estimated",
            "open",
            "median_nodes",
            "median_ms",
            "median_is_bound",
            "speedup",
            "low",
            "high",
            "bound",
            "step",
            "step_low",
            "step_high",
            "step_bound"),
        rows);
  }

  private static @Nullable Object[] row(String suite, Line line) {
    SpeedupCells whole = SpeedupCells.of(line.speedup);
    SpeedupCells step = SpeedupCells.of(line.step);
    return new @Nullable Object[] {
      suite,
      line.config.name(),
      line.estimated,
      line.open,
      line.nodes == null ? null : line.nodes.value(),
      line.time == null ? null : line.time.value(),
      line.nodes == null ? null : line.nodes.lowerBound(),
      whole.factor(),
      whole.low(),
      whole.high(),
      whole.bound(),
      step.factor(),
      step.low(),
      step.high(),
      step.bound()
    };
  }
}
