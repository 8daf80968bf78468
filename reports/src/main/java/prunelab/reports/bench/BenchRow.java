package prunelab.reports.bench;

import org.jspecify.annotations.Nullable;

/**
 * One config's benchmark. An operation solves each of the instances once.
 *
 * @param figures null if the config hit a limit before JMH started
 */
public record BenchRow(String problem, String config, int instances, @Nullable Figures figures) {
  /** The cost of one operation, with the 95% interval of its time. */
  public record Figures(long nodes, double ms, double lowMs, double highMs, double bytes) {}
}
