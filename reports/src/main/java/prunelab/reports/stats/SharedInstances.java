package prunelab.reports.stats;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import prunelab.reports.folder.Origin;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Outcome;

/**
 * The instances that all speed-ups of a table stand on, in one measure: those that some config
 * finished, and for which every config of the table has a cost or a bound.
 *
 * @param finished how many instances some config finished
 * @param uncounted how many of those are lost because a stopped run has no count
 * @param leftOut the configs that have no speed-up, because they would cost the others most of
 *     their instances
 */
public record SharedInstances(
    Set<Origin> instances, int finished, int uncounted, List<String> leftOut) {
  public static SharedInstances of(
      List<ConfigResults> configs, ConfigResults baseline, Measure measure) {
    Set<Origin> finished = new HashSet<>();
    configs.forEach(
        config -> finished.addAll(origins(config, outcome -> outcome.ending() == Ending.SOLVED)));
    Predicate<Outcome> measured =
        outcome -> outcome.ending() != Ending.FAILED && measure.of(outcome).isPresent();
    Set<Origin> shared = new HashSet<>(finished);
    shared.retainAll(new HashSet<>(origins(baseline, measured)));
    int most = shared.size();
    Map<String, Long> coverage = new HashMap<>();
    configs.forEach(
        config -> coverage.put(config.name(), config.outcomes().stream().filter(measured).count()));
    List<ConfigResults> fullestFirst = new ArrayList<>(configs);
    fullestFirst.sort(
        Comparator.comparingLong(config -> -coverage.getOrDefault(config.name(), 0L)));
    List<String> leftOut = new ArrayList<>();
    Set<Origin> uncounted = new HashSet<>();
    for (ConfigResults config : fullestFirst) {
      List<Origin> left =
          origins(config, measured.and(outcome -> shared.contains(outcome.origin())));
      if (2 * left.size() < most) {
        leftOut.add(config.name());
      } else {
        if (left.size() < shared.size()) {
          shared.retainAll(new HashSet<>(left));
        }
        uncounted.addAll(origins(config, outcome -> outcome.lacksBound(measure)));
      }
    }
    uncounted.retainAll(finished);
    return new SharedInstances(shared, finished.size(), uncounted.size(), leftOut);
  }

  /** A measure's name for a heading, which says so if the hard instances are missing. */
  public String heading(String measure) {
    return measure
        + (uncounted == 0 ? "" : " (only " + instances.size() + " of " + finished + " instances)");
  }

  private static List<Origin> origins(ConfigResults config, Predicate<Outcome> wanted) {
    return config.outcomes().stream().filter(wanted).map(Outcome::origin).toList();
  }
}
