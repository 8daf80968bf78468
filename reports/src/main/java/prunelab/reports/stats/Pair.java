package prunelab.reports.stats;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import prunelab.reports.folder.Origin;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Outcome;
import prunelab.reports.model.Repeat;

/** What two configs did on one instance. */
public record Pair(Outcome baseline, Outcome config) {
  /** The instances that both ran without a fault. */
  public static List<Pair> all(ConfigResults baseline, ConfigResults config) {
    Map<Origin, Outcome> byOrigin = new HashMap<>();
    baseline.outcomes().forEach(outcome -> byOrigin.put(outcome.origin(), outcome));
    List<Pair> pairs = new ArrayList<>();
    for (Outcome outcome : config.outcomes()) {
      Outcome other = byOrigin.get(outcome.origin());
      if (other != null && other.ending() != Ending.FAILED && outcome.ending() != Ending.FAILED) {
        pairs.add(new Pair(other, outcome));
      }
    }
    return pairs;
  }

  /** The instances of a table: every config ran them without a fault, and some config finished. */
  public static Set<Origin> commonInstances(List<ConfigResults> configs) {
    Set<Origin> common = new LinkedHashSet<>();
    configs.forEach(config -> common.addAll(origins(config, ending -> ending == Ending.SOLVED)));
    configs.forEach(config -> common.retainAll(origins(config, ending -> ending != Ending.FAILED)));
    return common;
  }

  private static Set<Origin> origins(ConfigResults config, Predicate<Ending> wanted) {
    return config.outcomes().stream()
        .filter(outcome -> wanted.test(outcome.ending()))
        .map(Outcome::origin)
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  /** Whether one and the same limit stopped both. */
  boolean stoppedAlike() {
    if (!bothStopped()) {
      return false;
    }
    Repeat one = baseline.decisiveRepeats().get(0);
    Repeat other = config.decisiveRepeats().get(0);
    return one.status() == other.status()
        && switch (one.status()) {
          case TIME_LIMIT -> one.timeLimitMs() == other.timeLimitMs();
          case NODE_LIMIT -> Measure.NODES.of(one).equals(Measure.NODES.of(other));
          default -> true;
        };
  }

  /** Whether both hit a limit, so that the pair says nothing about which is better. */
  public boolean bothStopped() {
    return baseline.ending() == Ending.STOPPED && config.ending() == Ending.STOPPED;
  }
}
