package prunelab.reports.sweep;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prunelab.reports.folder.Csv;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Statistic;
import prunelab.reports.study.SpeedupCells;

/** {@code summary.csv}: a row for each suite and config. */
public final class SummaryCsv {
  private static final List<String> HEADER =
      List.of(
          "suite",
          "config",
          "baseline",
          "instances",
          "solved",
          "stopped",
          "failed",
          "time_limit_ms",
          "par2_ms",
          "median_nodes",
          "median_nodes_is_lower_bound",
          "median_time_ms",
          "median_time_is_lower_bound",
          "nodes_speedup",
          "nodes_low",
          "nodes_high",
          "nodes_bound",
          "nodes_pairs",
          "nodes_silent_pairs",
          "time_speedup",
          "time_low",
          "time_high",
          "time_bound",
          "time_pairs",
          "time_silent_pairs",
          "nodes_step",
          "nodes_step_low",
          "nodes_step_high",
          "nodes_step_bound",
          "nodes_step_instances",
          "time_step",
          "time_step_low",
          "time_step_high",
          "time_step_bound",
          "time_step_instances",
          "unchecked");
  private static final List<Measure> MEASURES = List.of(Measure.NODES, Measure.TIME);

  private SummaryCsv() {}

  public static byte[] of(List<Summary> summaries) throws IOException {
    List<@Nullable Object[]> rows = new ArrayList<>();
    for (Summary summary : summaries) {
      summary.lines().forEach(line -> rows.add(row(summary, line)));
    }
    return Csv.table(HEADER, rows);
  }

  private static @Nullable Object[] row(Summary summary, Summary.Line line) {
    ConfigResults config = line.config();
    List<@Nullable Object> cells = new ArrayList<>();
    Collections.addAll(
        cells,
        summary.suite().name(),
        config.name(),
        summary.baseline().name(),
        config.outcomes().size(),
        config.count(Ending.SOLVED),
        config.count(Ending.STOPPED),
        config.count(Ending.FAILED));
    cells.add(config.timeLimitMs().isPresent() ? config.timeLimitMs().getAsDouble() : null);
    cells.add(line.par2Ms().isPresent() ? line.par2Ms().getAsDouble() : null);
    for (Measure measure : MEASURES) {
      Statistic median = line.medians().get(measure);
      cells.add(median == null ? null : median.value());
      cells.add(median == null ? null : median.lowerBound());
    }
    for (Measure measure : MEASURES) {
      SpeedupCells speedup = SpeedupCells.of(line.speedups().get(measure));
      cells.addAll(
          Arrays.asList(
              speedup.factor(),
              speedup.low(),
              speedup.high(),
              speedup.bound(),
              speedup.pairs(),
              speedup.bothStopped()));
    }
    for (Measure measure : MEASURES) {
      SpeedupCells step = SpeedupCells.of(line.steps().get(measure));
      cells.addAll(
          Arrays.asList(step.factor(), step.low(), step.high(), step.bound(), step.pairs()));
    }
    cells.add(config.unchecked().stream().boxed().findAny().orElse(null));
    return cells.toArray();
  }
}
