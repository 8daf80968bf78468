package prunelab.reports.stats;

import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import prunelab.reports.folder.Origin;
import prunelab.reports.model.ConfigResults;

/** How a contest's judge adds up a config's runs. A stopped run is charged its limit. */
public enum JudgeView {
  TOTAL_TIME("clipped total time"),
  /** The number of instances solved. */
  POINTS("points"),
  /** Like {@link #TOTAL_TIME}, but only the baseline pays for reading its input. */
  READING("total time with and without reading");

  static final String ONE_REPEAT = "one repeat gives no interval in time";
  static final String ONE_INSTANCE = "one instance gives no interval";

  private final String label;

  JudgeView(String label) {
    this.label = label;
  }

  /** The one that a claim of {@code run.json} names, if it names one. */
  public static Optional<JudgeView> named(String name) {
    return Stream.of(values()).filter(view -> view.name().equals(name)).findFirst();
  }

  public String label() {
    return label;
  }

  /** The config's sum over all instances. */
  public double total(ConfigResults config) {
    return new Side(config.outcomes(), this, false).sum();
  }

  /**
   * The ratio of two configs' sums; empty without a pair.
   *
   * @param stratum for a suite with a fixed number of instances from each. Only the variance within
   *     strata is then chance
   */
  public Optional<Speedup> speedup(
      ConfigResults from, ConfigResults to, ToIntFunction<Origin> stratum) {
    List<RunPair> pairs = RunPair.all(from, to);
    if (pairs.isEmpty()) {
      return Optional.empty();
    }
    Side before = new Side(pairs.stream().map(RunPair::baseline).toList(), this, true);
    Side after = new Side(pairs.stream().map(RunPair::config).toList(), this, false);
    Spread spread =
        Spread.ofMean(
                IntStream.range(0, pairs.size())
                    .mapToDouble(i -> before.influence(i) - after.influence(i))
                    .toArray(),
                pairs.stream().map(pair -> pair.config().origin()).mapToInt(stratum).toArray())
            .plus(before.betweenRepeats(after))
            .plus(
                this == POINTS
                    ? before.oneMorePoint().plus(after.oneMorePoint())
                    : before.oneMoreInstance());
    String whyNone = whyNoInterval(before, after, !(from.process() && to.process()));
    return Optional.of(
        new Speedup(
            Math.exp(before.logCost() - after.logCost()),
            whyNone.isEmpty() ? spread : null,
            Speedup.Bound.EXACT,
            pairs.size(),
            (int) pairs.stream().filter(RunPair::bothStopped).count(),
            this != POINTS && from.round() != to.round(),
            whyNone));
  }

  private String whyNoInterval(Side before, Side after, boolean byWorkers) {
    // In reading, a run is set against itself, so its worker's speed cancels.
    if (this == TOTAL_TIME && byWorkers && (before.repeats() == 1 || after.repeats() == 1)) {
      return ONE_REPEAT;
    } else if (before.size() < 2
        && !(this == TOTAL_TIME && Math.max(before.repeats(), after.repeats()) > 1)) {
      return ONE_INSTANCE;
    }
    return this != POINTS && (before.mayLackItsTail() || after.mayLackItsTail())
        ? "a total needs "
            + Side.FEWEST_FOR_A_TOTAL
            + " instances for an interval, and has "
            + before.size()
        : "";
  }
}
