package prunelab.reports.stats;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Measure;
import prunelab.reports.text.Factors;
import prunelab.reports.text.Plural;

/**
 * How many times better a config is than a baseline: the geometric mean of the gains on some
 * instances, or a ratio of a {@link JudgeView}.
 *
 * @param factor NaN if it is unknown
 * @param spread the error of its logarithm; null where the runs are too few to show one
 * @param pairs the instances that it stands on
 * @param bothStopped those of them that tie, as a limit stopped both sides
 * @param apart whether it is a ratio of the times of configs that did not take turns
 * @param whyNoInterval a clause without a capital or a full stop; empty if there is an interval
 * @param tail the chance that each end of its interval misses
 */
public record Speedup(
    double factor,
    @Nullable Spread spread,
    Bound bound,
    int pairs,
    int bothStopped,
    boolean apart,
    String whyNoInterval,
    double tail) {
  /** It follows a gain within the limit in a table, which explains it once. */
  private static final String MARK = "*";

  private static final int FEWEST_DIFFERING = 5;
  private static final double ROUNDING = 1e-12;

  /** What stopped runs have done to the factor. */
  public enum Bound {
    /** No run was stopped, or the ratio has its own rule for those. */
    EXACT,
    /** Only the baseline's costs are bounds. */
    AT_LEAST,
    /** Only the config's are. */
    AT_MOST,
    /** Both sides have bounds, so it is the gain up to the limit, and says nothing beyond. */
    WITHIN_LIMIT,
    /** Instances are missing whose stopped runs have no count. It supports no advice or verdict. */
    PARTIAL,
    /** Neither side finished any instance. */
    UNKNOWN;

    public String id() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  public Speedup(
      double factor,
      @Nullable Spread spread,
      Bound bound,
      int pairs,
      int bothStopped,
      boolean apart,
      String whyNoInterval) {
    this(factor, spread, bound, pairs, bothStopped, apart, whyNoInterval, Spread.TAIL);
  }

  /** For a row of a table: on the instances of all its rows. Empty if it is not measured there. */
  public static Optional<Speedup> on(
      SharedInstances shared, ConfigResults baseline, ConfigResults config, Ratio ratio) {
    List<RunPair> pairs = RunPair.all(baseline, config);
    if (shared.finished() == 0) {
      return step(baseline, config, ratio);
    }
    pairs.removeIf(
        pair ->
            shared.leftOut().contains(config.name())
                || !shared.instances().contains(pair.config().origin()));
    return of(pairs, baseline, config, ratio, shared.uncounted() > 0);
  }

  /** On the instances that either side finished. Empty if it is not measured there. */
  public static Optional<Speedup> step(ConfigResults before, ConfigResults after, Ratio ratio) {
    List<RunPair> pairs = RunPair.all(before, after);
    if (!pairs.isEmpty() && pairs.stream().allMatch(RunPair::bothStopped)) {
      return Optional.of(unknown(0));
    }
    pairs.removeIf(RunPair::bothStopped);
    Measure measure = ratio.measure();
    boolean partial =
        pairs.stream()
            .anyMatch(
                pair -> pair.baseline().lacksBound(measure) || pair.config().lacksBound(measure));
    pairs.removeIf(pair -> !pair.has(measure));
    return of(pairs, before, after, ratio, partial);
  }

  private static Optional<Speedup> of(
      List<RunPair> pairs, ConfigResults from, ConfigResults to, Ratio ratio, boolean partial) {
    if (pairs.isEmpty()) {
      return Optional.empty();
    }
    boolean timed = ratio.measure().isTime();
    Speedup speedup =
        of(
            pairs.stream().map(pair -> pair.gain(ratio)).toList(),
            timed && !(from.process() && to.process()),
            Spread.NONE);
    return Optional.of(
        (partial ? speedup.partial() : speedup).withApart(timed && from.round() != to.round()));
  }

  /**
   * The mean of a gain on each instance. Its error is that between instances, that between repeats
   * and any other. With one instance, the interval speaks of that instance alone.
   *
   * @param byWorkers whether they are times of worker JVMs, each of which has a speed of its own
   */
  public static Speedup of(List<Gain> gains, boolean byWorkers, Spread other) {
    int size = gains.size();
    if (gains.stream().noneMatch(Gain::told)) {
      return unknown(size);
    }
    double[] logs = gains.stream().mapToDouble(Gain::log).toArray();
    double[] byRepeat =
        new double[gains.stream().mapToInt(gain -> gain.byRepeat().length).max().orElse(0)];
    for (Gain gain : gains) {
      for (int repeat = 0; repeat < gain.byRepeat().length; repeat++) {
        byRepeat[repeat] += gain.byRepeat()[repeat] / size;
      }
    }
    Spread beyondInstances = Spread.ofMean(byRepeat).ofRepeats().plus(other);
    String whyNone =
        byWorkers && byRepeat.length == 1
            ? JudgeView.ONE_REPEAT
            : size == 1 && beyondInstances.isNone() && !(byWorkers && byRepeat.length > 1)
                ? JudgeView.ONE_INSTANCE
                : ifTooFewDiffer(logs);
    boolean fromBound = gains.stream().anyMatch(Gain::fromBound);
    boolean toBound = gains.stream().anyMatch(Gain::toBound);
    return new Speedup(
        Math.exp(Arrays.stream(logs).average().orElseThrow()),
        whyNone.isEmpty() ? Spread.ofMean(logs).plus(beyondInstances) : null,
        fromBound
            ? (toBound ? Bound.WITHIN_LIMIT : Bound.AT_LEAST)
            : toBound ? Bound.AT_MOST : Bound.EXACT,
        size,
        (int) gains.stream().filter(gain -> !gain.told()).count(),
        false,
        whyNone);
  }

  private static Speedup unknown(int pairs) {
    return new Speedup(
        Double.NaN, null, Bound.UNKNOWN, pairs, pairs, false, "neither side finished any instance");
  }

  /** Where a rule helps rarely, a few gains say little of the size of the next one. */
  private static String ifTooFewDiffer(double[] logs) {
    long differing = Arrays.stream(logs).filter(log -> Math.abs(log) > ROUNDING).count();
    if (differing >= Math.min(FEWEST_DIFFERING, logs.length)) {
      return "";
    }
    String instances = Plural.of(logs.length, "instance");
    return differing == 0
        ? "equal on " + (logs.length > 1 ? "all " : "") + instances + ", so no interval"
        : "only "
            + differing
            + " of "
            + instances
            + (differing == 1 ? " differs" : " differ")
            + ", too few for an interval";
  }

  /** The same figure, known to lack instances whose stopped runs have no count. */
  public Speedup partial() {
    return isKnown()
        ? new Speedup(factor, spread, Bound.PARTIAL, pairs, bothStopped, apart, whyNoInterval, tail)
        : this;
  }

  /** The same figure, marked by whether its configs failed to take turns. */
  public Speedup withApart(boolean apart) {
    return new Speedup(
        factor, spread, bound, pairs, bothStopped, apart && isKnown(), whyNoInterval, tail);
  }

  public Speedup withoutInterval(String why) {
    return spread == null
        ? this
        : new Speedup(factor, null, bound, pairs, bothStopped, apart, why, tail);
  }

  public boolean isKnown() {
    return bound != Bound.UNKNOWN;
  }

  /** Whether advice or a verdict may rest on it. */
  public boolean isEvidence() {
    return isKnown() && bound != Bound.PARTIAL;
  }

  /**
   * The same with an interval of 99%, at which one may look after each round, and still err at most
   * once in twenty.
   */
  public Speedup forRounds() {
    return new Speedup(
        factor, spread, bound, pairs, bothStopped, apart, whyNoInterval, Spread.TAIL_IN_ROUNDS);
  }

  /** At 95%, unless it is {@link #forRounds}. */
  public @Nullable Interval interval() {
    return interval(tail);
  }

  /** With this chance that each end misses. */
  public @Nullable Interval interval(double tail) {
    return spread == null ? null : spread.around(Math.log(factor), tail);
  }

  /** For a cell, such as {@code 1.25x}, {@code at least 40x}, {@code 3.10x*} or {@code unknown}. */
  public String format() {
    return spelled(MARK, "");
  }

  /** For a sentence, which has no note under it. */
  public String inWords() {
    return spelled(" within the limit", " where there are counts");
  }

  private String spelled(String withinLimit, String partial) {
    return switch (bound) {
          case EXACT -> Factors.format(factor);
          case AT_LEAST -> "at least " + Factors.format(factor);
          case AT_MOST -> "at most " + Factors.format(factor);
          case WITHIN_LIMIT -> Factors.format(factor) + withinLimit;
          case PARTIAL -> Factors.format(factor) + partial;
          case UNKNOWN -> "unknown";
        }
        + (apart ? " " + TimeCaveats.APART_MARK : "");
  }

  /** Such as {@code 2.00x (1.5 to 2.7) on 32 instances}. */
  public String withInterval() {
    Interval interval = interval();
    String aside = interval == null ? whyNoInterval : interval.format();
    return spelled("", "")
        + " ("
        + aside
        + ")"
        + (bound == Bound.WITHIN_LIMIT
            ? " within the limit"
            : bound == Bound.PARTIAL ? " where there are counts" : "")
        + (aside.contains("instance") ? "" : " on " + Plural.of(pairs, "instance"));
  }

  /** What the table of these figures must say once, under it. */
  public static List<String> notes(Collection<Speedup> speedups) {
    return speedups.stream()
        .map(Speedup::bound)
        .distinct()
        .sorted()
        .map(
            bound ->
                switch (bound) {
                  case EXACT, AT_LEAST, AT_MOST -> "";
                  case WITHIN_LIMIT ->
                      MARK
                          + " The gain within the limit: each run counts only up to where the limit stopped one.";
                  case PARTIAL ->
                      "Stopped runs left no count, so figures in it lack the hardest instances; go by time.";
                  case UNKNOWN -> "unknown: neither side finished any instance.";
                })
        .filter(note -> !note.isEmpty())
        .toList();
  }
}
