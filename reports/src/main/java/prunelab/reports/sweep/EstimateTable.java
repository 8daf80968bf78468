package prunelab.reports.sweep;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Statistic;
import prunelab.reports.model.SuiteResults;
import prunelab.reports.page.Cell;
import prunelab.reports.page.Columns;
import prunelab.reports.page.Exhibit;
import prunelab.reports.page.Table;
import prunelab.reports.stats.Ratio;
import prunelab.reports.stats.SharedInstances;
import prunelab.reports.stats.Speedup;
import prunelab.reports.text.Plural;

/**
 * What each config of a suite would cost without a limit. It stands beside the measurements, and
 * never among them.
 */
record EstimateTable(String suite, List<Line> lines, String baseline, int instances) {
  static final String CSV = "estimates.csv";

  private static final String MARK = "~";

  /**
   * One config.
   *
   * @param estimated its stopped runs that have an estimate of the whole search
   * @param open those that have only a lower bound
   * @param step its speed-up over the config before it
   */
  record Line(
      String suite,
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
              suite.name(),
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
    return Optional.of(
        new EstimateTable(suite.name(), lines, baseline.name(), shared.instances().size()));
  }

  private List<String> notes() {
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
            "Estimated and Open count the stopped runs with an estimate, and with only a lower bound. Speed-ups are in nodes, with 95% intervals, on "
                + Plural.the(instances, "instance")
                + " that some config finished or has an estimate for.");
    return Stream.concat(own, Speedup.notes(shown).stream()).toList();
  }

  private static Columns<Line> columns(String baseline, boolean timed) {
    return new Columns<Line>()
        .words("Config", line -> Cell.words(line.config.label(), ""))
        .save("suite", Line::suite)
        .save("config", line -> line.config.name())
        .number("Solved", line -> Cell.count(line.config.count(Ending.SOLVED) - line.estimated))
        .number("Estimated", line -> Cell.count(line.estimated))
        .save("estimated", Line::estimated)
        .number("Open", line -> Cell.count(line.open))
        .save("open", Line::open)
        .number(
            "Median nodes",
            "",
            timed ? Table.Room.IF_IT_FITS : Table.Room.ALWAYS,
            line -> marked(Cell.of(line.nodes, Measure.NODES), line.estimated > 0))
        .save("median_nodes", line -> line.nodes == null ? null : line.nodes.value())
        .number(
            "Over " + baseline,
            "",
            Table.Room.IF_IT_FITS,
            line -> marked(Cell.of(line.speedup), true))
        .number(
            "Median time",
            "",
            Table.Room.IF_IT_FITS,
            line -> marked(Cell.of(line.time, Measure.TIME), line.estimated > 0))
        .save("median_ms", line -> line.time == null ? null : line.time.value())
        .save("median_is_bound", line -> line.nodes == null ? null : line.nodes.lowerBound())
        .save(Line::speedup, "speedup", "low", "high", "bound")
        .number("Over the config before", line -> marked(Cell.of(line.step), true))
        .save(Line::step, "step", "step_low", "step_high", "step_bound");
  }

  static Cell marked(Cell cell, boolean estimated) {
    return estimated && !cell.equals(Cell.NONE)
        ? cell.withText(cell.text().replaceFirst("(?=\\d)", MARK))
        : cell;
  }

  Exhibit exhibit() {
    return new Exhibit(
        columns(baseline, lines.get(0).time != null)
            .table("With estimates for the stopped runs of " + suite, lines),
        notes());
  }

  static byte[] csv(Collection<EstimateTable> tables) throws IOException {
    return columns("", true).csv(tables.stream().flatMap(table -> table.lines.stream()).toList());
  }
}
