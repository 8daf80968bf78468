package prunelab.reports.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import prunelab.reports.folder.Origin;
import prunelab.reports.folder.Row;
import prunelab.reports.folder.Suite;

/** Groups rows as they stream by, keeping a {@link Run} of each and one copy of each origin. */
final class ResultsBuilder {
  private static final Comparator<Origin> ORIGIN_ORDER =
      Comparator.comparing(Origin::family)
          .thenComparing(Origin::params)
          .thenComparingInt(Origin::size)
          .thenComparing(Origin::instance)
          .thenComparing(Origin::seed, Comparator.nullsFirst(Comparator.naturalOrder()));

  private final List<Suite> plan;
  private final Map<Origin, Origin> origins = new HashMap<>();
  private final Map<String, Map<String, Map<Origin, List<Run>>>> runsBySuiteAndConfig =
      new HashMap<>();

  private final Map<ConfigKey, Map<String, Long>> cuts = new HashMap<>();

  private record ConfigKey(String suite, String config) {}

  ResultsBuilder(List<Suite> plan) {
    this.plan = plan;
  }

  void add(Row row) {
    runsBySuiteAndConfig
        .computeIfAbsent(row.suite(), suite -> new HashMap<>())
        .computeIfAbsent(row.config(), config -> new HashMap<>())
        .computeIfAbsent(shared(row.origin()), origin -> new ArrayList<>(1))
        .add(Run.of(row));
    // Later repeats search the same tree again.
    if (row.repeat() == 1 && !row.status().failed()) {
      Map<String, Long> totals =
          cuts.computeIfAbsent(new ConfigKey(row.suite(), row.config()), first -> new HashMap<>());
      row.cuts()
          .forEach(
              (technique, count) -> totals.merge(technique, count, ResultsBuilder::saturatedSum));
    }
  }

  private static long saturatedSum(long a, long b) {
    return a + Math.min(b, Long.MAX_VALUE - a);
  }

  Results build() {
    List<String> planned = plan.stream().map(Suite::name).toList();
    return new Results(
        runsBySuiteAndConfig.entrySet().stream()
            .sorted(Map.Entry.comparingByKey(NameOrder.of(planned)))
            .map(suite -> suite(suite.getKey(), suite.getValue()))
            .toList());
  }

  private Origin shared(Origin origin) {
    Origin compact =
        new Origin(
            origin.instance(),
            origin.family().intern(),
            origin.size(),
            origin.params().intern(),
            origin.seed());
    return origins.computeIfAbsent(compact, first -> first);
  }

  private SuiteResults suite(String name, Map<String, Map<Origin, List<Run>>> runsByConfig) {
    Optional<Suite> planned = plan.stream().filter(suite -> suite.name().equals(name)).findFirst();
    List<Suite.Entrant> entrants = planned.map(Suite::configs).orElse(List.of());
    boolean nodesOnly = planned.map(suite -> suite.method().nodesOnly()).orElse(false);
    Comparator<String> order = NameOrder.of(entrants.stream().map(Suite.Entrant::name).toList());
    List<ConfigResults> configs =
        runsByConfig.entrySet().stream()
            .sorted(Map.Entry.comparingByKey(order))
            .map(
                config ->
                    new ConfigResults(
                        config.getKey(),
                        sameAs(config.getKey(), entrants),
                        outcomes(config.getValue()),
                        Map.copyOf(
                            cuts.getOrDefault(new ConfigKey(name, config.getKey()), Map.of()))))
            .toList();
    return new SuiteResults(
        name, configs, nodesOnly ? List.of(Measure.NODES) : List.of(Measure.values()));
  }

  private static @Nullable String sameAs(String config, List<Suite.Entrant> entrants) {
    return entrants.stream()
        .filter(entrant -> entrant.name().equals(config))
        .findFirst()
        .map(Suite.Entrant::sameAs)
        .orElse(null);
  }

  private static List<Outcome> outcomes(Map<Origin, List<Run>> runsByOrigin) {
    return runsByOrigin.entrySet().stream()
        .sorted(Map.Entry.comparingByKey(ORIGIN_ORDER))
        .map(runs -> Outcome.of(runs.getKey(), runs.getValue().stream().sorted(Run.ORDER).toList()))
        .toList();
  }
}
