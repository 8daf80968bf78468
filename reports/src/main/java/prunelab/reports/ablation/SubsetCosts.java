package prunelab.reports.ablation;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import prunelab.reports.folder.Ablation;
import prunelab.reports.folder.BadFolderException;
import prunelab.reports.folder.Origin;
import prunelab.reports.folder.Status;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Outcome;
import prunelab.reports.model.Repeat;
import prunelab.reports.model.SuiteResults;
import prunelab.reports.stats.Pair;
import prunelab.reports.stats.Ratio;

/**
 * The shifted log cost of each subset on each instance. A stopped run counts with the cost that it
 * reached, so that the shares still add up to the measured whole.
 */
final class SubsetCosts {
  private final Ratio ratio;
  private final List<Origin> origins;
  private final Map<Long, List<Outcome>> outcomes;
  private final Map<Long, double[]> logCosts = new HashMap<>();

  private SubsetCosts(Ratio ratio, List<Origin> origins, Map<Long, List<Outcome>> outcomes) {
    this.ratio = ratio;
    this.origins = origins;
    this.outcomes = outcomes;
    outcomes.forEach(
        (subset, runs) -> logCosts.put(subset, runs.stream().mapToDouble(this::logCost).toArray()));
  }

  /** On the instances that every subset measured without a fault, and that some subset finished. */
  static SubsetCosts of(Ablation ablation, SuiteResults suite, Ratio ratio) {
    Map<Long, ConfigResults> configs = new TreeMap<>();
    ablation
        .configs()
        .forEach(
            (subset, name) ->
                configs.put(
                    subset,
                    suite.config(name).orElseGet(() -> new ConfigResults(name, null, List.of()))));
    List<Origin> origins = new ArrayList<>(Pair.commonInstances(List.copyOf(configs.values())));
    configs.values().stream()
        .flatMap(config -> config.outcomes().stream())
        .filter(outcome -> Double.isNaN(ratio.logCost(outcome)))
        .forEach(outcome -> origins.remove(outcome.origin()));
    // Like instances lie together, so that taking every second one gives balanced halves.
    origins.sort(
        Comparator.comparing(Origin::family)
            .thenComparing(Origin::params)
            .thenComparingInt(Origin::size)
            .thenComparingInt(origin -> origin.instance().length())
            .thenComparing(Origin::instance));
    Map<Long, List<Outcome>> outcomes = new TreeMap<>();
    configs.forEach(
        (subset, config) -> {
          Map<Origin, Outcome> byOrigin = new HashMap<>();
          config.outcomes().forEach(outcome -> byOrigin.put(outcome.origin(), outcome));
          outcomes.put(
              subset,
              origins.stream().map(origin -> requireNonNull(byOrigin.get(origin))).toList());
        });
    return new SubsetCosts(ratio, origins, outcomes);
  }

  /** How far a run overshot its time limit is noise, and no gain of another that was stopped. */
  private double logCost(Outcome outcome) {
    Repeat run = outcome.decisiveRepeats().get(0);
    return ratio.isTimed() && run.status() == Status.TIME_LIMIT && run.timeLimitMs() > 0
        ? Math.log(run.timeLimitMs() + ratio.shift())
        : ratio.logCost(outcome);
  }

  SubsetCosts ofFamily(String family) {
    return at(indices().filter(i -> origins.get(i).family().equals(family)).boxed().toList());
  }

  /** Every second instance, from the first or the second. */
  SubsetCosts half(int parity) {
    return at(indices().filter(i -> i % 2 == parity).boxed().toList());
  }

  private SubsetCosts at(List<Integer> indices) {
    Map<Long, List<Outcome>> some = new TreeMap<>();
    outcomes.forEach((subset, runs) -> some.put(subset, indices.stream().map(runs::get).toList()));
    return new SubsetCosts(ratio, indices.stream().map(origins::get).toList(), some);
  }

  Ratio ratio() {
    return ratio;
  }

  int instances() {
    return origins.size();
  }

  List<String> families() {
    return origins.stream().map(Origin::family).distinct().toList();
  }

  /** In ascending order. */
  Set<Long> subsets() {
    return outcomes.keySet();
  }

  List<Outcome> outcomes(long subset) {
    return known(outcomes.get(subset));
  }

  /** The instances on which a limit stopped any subset. */
  long limited() {
    return indices().filter(i -> subsets().stream().anyMatch(subset -> stopped(subset, i))).count();
  }

  boolean wasStopped(long subset) {
    return indices().anyMatch(i -> stopped(subset, i));
  }

  /**
   * Whether a subset finished every instance that another did. If not, its bound may flatter it.
   */
  boolean keepsUpWith(long subset, long other) {
    return indices().allMatch(i -> !stopped(subset, i) || stopped(other, i));
  }

  /** The fall in log cost from one subset to another, on each instance. */
  double[] gains(long from, long to) {
    double[] before = known(logCosts.get(from));
    double[] after = known(logCosts.get(to));
    return indices().mapToDouble(i -> before[i] - after[i]).toArray();
  }

  double gain(long from, long to) {
    return Arrays.stream(gains(from, to)).average().orElse(0);
  }

  private boolean stopped(long subset, int instance) {
    return outcomes(subset).get(instance).ending() == Ending.STOPPED;
  }

  private IntStream indices() {
    return IntStream.range(0, instances());
  }

  private static <T> T known(@Nullable T ofSubset) {
    if (ofSubset == null) {
      throw new BadFolderException("run.json: the ablation lacks a subset that it needs");
    }
    return ofSubset;
  }
}
