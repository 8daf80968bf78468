package prunelab.reports.sweep;

import java.util.ArrayList;
import java.util.stream.Collectors;
import java.util.Comparator;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Ending;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import prunelab.reports.model.Measure;
import prunelab.reports.folder.Origin;
import prunelab.reports.model.Outcome;
import prunelab.reports.stats.Pair;
import java.util.Set;
import java.util.stream.Stream;
import prunelab.reports.model.SuiteResults;
/**
 * The instances that all speed-ups of a table stand on, in one measure: those that some config
 * finished, and for which every config of the table has a cost or a bound.
 *
 * @param finished how many instances some config finished
 * @param leftOut the configs that have no speed-up, because they would cost the others most of
 *     their instances
 */
record Footing(Set<Origin> instances, int finished, List<String> leftOut) {
  static Footing of(SuiteResults suite, ConfigResults baseline, Measure measure) {
    Set<Origin> shared = new HashSet<>();
    suite.configs().stream()
        .flatMap(config -> config.outcomes().stream())
        .filter(outcome -> outcome.ending() == Ending.SOLVED)
        .forEach(outcome -> shared.add(outcome.origin()));
    int finished = shared.size();
    shared.retainAll(measured(baseline, measure).collect(Collectors.toSet()));
    int most = shared.size();
    Map<String, Long> coverage = new HashMap<>();
    suite.configs().forEach(config -> coverage.put(config.name(), measured(config, measure).count()));
    List<ConfigResults> fullestFirst = new ArrayList<>(suite.configs());
    fullestFirst.sort(Comparator.comparingLong(config -> -coverage.getOrDefault(config.name(), 0L)));
    List<String> leftOut = new ArrayList<>();
    for (ConfigResults config : fullestFirst) {
      Set<Origin> left = measured(config, measure).filter(shared::contains).collect(Collectors.toSet());
      if (2 * left.size() < most) {
        leftOut.add(config.name());
      } else {
        shared.retainAll(left);
      }
    }
    return new Footing(shared, finished, leftOut);
  }

  /** None for a config that is left out. */
  List<Pair> pairs(ConfigResults baseline, ConfigResults config) {
    return leftOut.contains(config.name())
        ? List.of()
        : Pair.all(baseline, config).stream()
            .filter(pair -> instances.contains(pair.config().origin()))
            .toList();
  }

  private static Stream<Origin> measured(ConfigResults config, Measure measure) {
    return config.outcomes().stream()
        .filter(outcome -> outcome.ending() != Ending.FAILED && measure.of(outcome).isPresent())
        .map(Outcome::origin);
  }
}
