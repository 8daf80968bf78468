package prunelab.reports.ablation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import prunelab.reports.folder.Ablation;
import prunelab.reports.folder.BadFolderException;
import prunelab.reports.folder.Origin;
import prunelab.reports.model.AnswerOrder;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Outcome;
import prunelab.reports.model.SuiteResults;
import prunelab.reports.stats.Gain;
import prunelab.reports.stats.LogCost;
import prunelab.reports.stats.Ratio;
import prunelab.reports.stats.Score;
import prunelab.reports.stats.SharedInstances;
import prunelab.reports.stats.Speedup;
import prunelab.reports.stats.Spread;

/**
 * The cost of each subset on each instance. Shares need one cost for each, so that they add up to
 * the whole: an instance's costs are clipped at their least bound.
 *
 * @param everywhere the results of the subsets that run on every instance
 * @param partial whether instances are lost because a stopped run has no count
 */
record SubsetCosts(
    Ratio ratio,
    Map<Long, ConfigResults> everywhere,
    List<Instance> instances,
    boolean partial,
    AnswerOrder answerOrder) {
  /** The hand is that of its orders. */
  record Instance(Origin origin, int hand, Map<Long, LogCost> costs) {
    Gain gain(long from, long to) {
      return Gain.between(known(costs.get(from)), known(costs.get(to)));
    }
  }

  /** On the instances that all their subsets measured without a fault, and that some finished. */
  static SubsetCosts of(Ablation ablation, SuiteResults suite, Ratio ratio) {
    Map<String, ConfigResults> byName = new HashMap<>();
    suite.configs().forEach(config -> byName.put(config.name(), config));
    Map<Long, ConfigResults> everywhere = new TreeMap<>();
    Set<Long> common = ablation.commonSubsets();
    Map<Origin, Map<Long, Outcome>> runs = new HashMap<>();
    ablation
        .configs()
        .forEach(
            (subset, name) -> {
              ConfigResults config =
                  byName.getOrDefault(name, new ConfigResults(name, null, List.of()));
              if (common.contains(subset)) {
                everywhere.put(subset, config);
              }
              config.outcomes().stream()
                  .filter(outcome -> outcome.ending() != Ending.FAILED)
                  .forEach(
                      outcome ->
                          runs.computeIfAbsent(outcome.origin(), first -> new TreeMap<>())
                              .put(subset, outcome));
            });
    Measure measure = ratio.measure();
    List<Instance> instances = new ArrayList<>();
    boolean partial = false;
    for (Origin origin : suite.origins()) {
      int hand = ablation.handOf(origin.instance());
      Map<Long, Outcome> own = runs.getOrDefault(origin, Map.of());
      if (own.keySet().containsAll(ablation.subsetsOf(hand))
          && own.values().stream().anyMatch(run -> run.ending() == Ending.SOLVED)) {
        partial |= own.values().stream().anyMatch(run -> run.lacksBound(measure));
        if (own.values().stream().allMatch(run -> measure.of(run).isPresent())) {
          Iterator<LogCost> clipped = LogCost.clipped(List.copyOf(own.values()), ratio).iterator();
          Map<Long, LogCost> costs = new HashMap<>();
          own.keySet().forEach(subset -> costs.put(subset, clipped.next()));
          instances.add(new Instance(origin, hand, costs));
        }
      }
    }
    return new SubsetCosts(ratio, everywhere, instances, partial, suite.answerOrder());
  }

  SubsetCosts ofFamily(String family) {
    return new SubsetCosts(
        ratio,
        everywhere,
        instances.stream().filter(instance -> instance.origin.family().equals(family)).toList(),
        partial,
        answerOrder);
  }

  /** How an optimiser's answers change from one subset to another. */
  Score answers(long from, long to) {
    return Score.ofAnswers(answerOrder, results(from), results(to));
  }

  List<String> families() {
    return instances.stream().map(instance -> instance.origin.family()).distinct().toList();
  }

  ConfigResults results(long subset) {
    return known(everywhere.get(subset));
  }

  /** The instances on which a limit stopped any subset. */
  long limited() {
    return instances.stream()
        .filter(instance -> instance.costs.values().stream().anyMatch(LogCost::isBound))
        .count();
  }

  /** The mean of a gain on each instance. */
  Speedup mean(Function<Instance, Gain> gain, Spread ofOrders) {
    Speedup mean =
        Speedup.of(
            instances.stream().map(gain).toList(),
            ratio.measure().isTime() && !results(0).process(),
            ofOrders);
    return partial ? mean.partial() : mean;
  }

  /**
   * The gain between two subsets, as a sweep of just those two would give it on these instances.
   */
  Speedup between(long from, long to) {
    Set<Origin> origins = instances.stream().map(Instance::origin).collect(Collectors.toSet());
    return Speedup.on(
            new SharedInstances(origins, origins.size(), partial ? 1 : 0, List.of()),
            results(from),
            results(to),
            ratio)
        .orElseThrow();
  }

  /** The mean fall in the clipped log cost. */
  double gain(long from, long to) {
    return instances.stream()
        .mapToDouble(instance -> instance.gain(from, to).log())
        .average()
        .orElse(0);
  }

  private static <T> T known(@Nullable T ofSubset) {
    if (ofSubset == null) {
      throw new BadFolderException("run.json: the ablation lacks a subset that it needs");
    }
    return ofSubset;
  }
}
