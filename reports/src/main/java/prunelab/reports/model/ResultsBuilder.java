package prunelab.reports.model;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import prunelab.reports.folder.Cost;
import prunelab.reports.folder.Ledger;
import prunelab.reports.folder.Origin;
import prunelab.reports.folder.Plan;
import prunelab.reports.folder.Row;
import prunelab.reports.folder.RunInfo;
import prunelab.reports.folder.Shard;
import prunelab.reports.folder.Suite;

/** Groups rows as they stream by, keeping a {@link Repeat} of each and one copy of each origin. */
final class ResultsBuilder {
  private static final Comparator<Origin> ORIGIN_ORDER =
      Comparator.comparing(Origin::family)
          .thenComparing(Origin::params)
          .thenComparingInt(Origin::size)
          .thenComparing(Origin::instance, NameOrder::withNumbers)
          .thenComparing(Origin::seed, Comparator.nullsFirst(Comparator.naturalOrder()));

  private final Plan plan;
  private final Ledger ledger;
  private long rows;
  private boolean untimed;
  private final Map<Origin, Origin> origins = new HashMap<>();
  private final Map<String, Map<String, Map<Origin, List<Repeat>>>> runsBySuiteAndConfig =
      new HashMap<>();

  private final Map<ConfigKey, Map<String, Long>> cuts = new HashMap<>();

  private final Map<String, Twins> twins = new HashMap<>();

  private record ConfigKey(String suite, String config) {}

  ResultsBuilder(Optional<RunInfo> info) {
    plan = info.map(RunInfo::plan).orElse(new Plan(List.of(), List.of(), null));
    ledger = new Ledger(plan, info.map(RunInfo::shard).orElse(Shard.WHOLE));
  }

  void add(Row row) {
    rows++;
    untimed |= Double.isNaN(row.cost().wallMs());
    // A row that stands twice or outside the plan settles nothing, and is still shown.
    ledger.book(row);
    Origin origin = shared(row.origin());
    twins.computeIfAbsent(row.suite(), first -> new Twins()).add(origin, row);
    runsBySuiteAndConfig
        .computeIfAbsent(row.suite(), suite -> new HashMap<>())
        .computeIfAbsent(row.config(), config -> new HashMap<>())
        .computeIfAbsent(origin, first -> new ArrayList<>(1))
        .add(Repeat.of(row, higherIsBetter(row.suite())));
    // Later repeats search the same tree again.
    if (row.repeat() == 1 && !row.status().failed()) {
      Map<String, Long> totals =
          cuts.computeIfAbsent(new ConfigKey(row.suite(), row.config()), first -> new HashMap<>());
      row.cost()
          .counters()
          .forEach(
              (counter, count) -> {
                if (counter.startsWith(Cost.CUTS)) {
                  totals.merge(
                      counter.substring(Cost.CUTS.length()),
                      count.longValue(),
                      ResultsBuilder::saturatedSum);
                }
              });
    }
  }

  private List<String> higherIsBetter(String suite) {
    return plan.suite(suite).map(Suite::higherIsBetter).orElse(List.of());
  }

  private static long saturatedSum(long a, long b) {
    return a + Math.min(b, Long.MAX_VALUE - a);
  }

  Results build() {
    List<String> planned = plan.suites().stream().map(Suite::name).toList();
    return new Results(
        runsBySuiteAndConfig.entrySet().stream()
            .sorted(Map.Entry.comparingByKey(NameOrder.of(planned)))
            .map(suite -> suite(suite.getKey(), suite.getValue()))
            .toList(),
        new Progress(rows - ledger.pending(), ledger.open() + ledger.pending()));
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

  private SuiteResults suite(String name, Map<String, Map<Origin, List<Repeat>>> runsByConfig) {
    Optional<Suite> planned = plan.suite(name);
    boolean nodesOnly = planned.map(suite -> suite.method().nodesOnly()).orElse(false);
    Comparator<String> order =
        NameOrder.of(
            planned.stream()
                .flatMap(suite -> suite.configs().stream())
                .map(Suite.Config::name)
                .toList());
    Set<Origin> spare = requireNonNull(twins.get(name)).spare(ORIGIN_ORDER);
    runsByConfig.values().forEach(runs -> runs.keySet().removeAll(spare));
    List<ConfigResults> configs =
        runsByConfig.entrySet().stream()
            .filter(config -> !config.getValue().isEmpty())
            .sorted(Map.Entry.comparingByKey(order))
            .map(config -> config(new ConfigKey(name, config.getKey()), config.getValue()))
            .toList();
    // A process is as fresh in a nodes-only run as in any other.
    boolean timed = (!nodesOnly || configs.stream().allMatch(ConfigResults::process)) && !untimed;
    SuiteResults suite =
        new SuiteResults(
            name,
            configs,
            timed ? List.of(Measure.NODES, Measure.TIME) : List.of(Measure.NODES),
            higherIsBetter(name),
            spare.stream().sorted(ORIGIN_ORDER).toList());
    return untimed && !suite.has(Measure.NODES)
        ? suite.in(suite.measured().stream().limit(1).toList())
        : suite;
  }

  private ConfigResults config(ConfigKey key, Map<Origin, List<Repeat>> runsByOrigin) {
    Optional<Suite.Config> planned =
        plan.suite(key.suite()).flatMap(suite -> suite.config(key.config()));
    return new ConfigResults(
        key.config(),
        planned.map(Suite.Config::sameAs).orElse(null),
        planned.map(Suite.Config::command).isPresent(),
        planned.map(Suite.Config::round).orElse(0),
        outcomes(
            runsByOrigin,
            plan.suite(key.suite()).filter(Suite::seeded).isPresent()
                ? Outcome::ofSeeds
                : Outcome::of),
        Map.copyOf(cuts.getOrDefault(key, Map.of())),
        planned
            .map(config -> RuleName.of(config, plan.suite(key.suite()).orElseThrow().configs()))
            .orElse(""));
  }

  private static List<Outcome> outcomes(
      Map<Origin, List<Repeat>> runsByOrigin, BiFunction<Origin, List<Repeat>, Outcome> outcome) {
    return runsByOrigin.entrySet().stream()
        .sorted(Map.Entry.comparingByKey(ORIGIN_ORDER))
        .map(
            runs ->
                outcome.apply(
                    runs.getKey(), runs.getValue().stream().sorted(Repeat.ORDER).toList()))
        .toList();
  }
}
