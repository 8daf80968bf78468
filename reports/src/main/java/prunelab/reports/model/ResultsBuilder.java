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
  private final Map<Origin, Instance> instances = new HashMap<>();
  private final Map<String, Map<String, List<Run>>> runsBySuiteAndConfig = new HashMap<>();

  private final Map<ConfigKey, Map<String, Long>> cuts = new HashMap<>();

  private final Map<String, Twins> twins = new HashMap<>();

  private record ConfigKey(String suite, String config) {}

  /** What the rows of an instance share. Its place in a report is known once all are read. */
  private static final class Instance {
    final Origin origin;
    int place;

    Instance(Origin origin) {
      this.origin = origin;
    }
  }

  private record Run(Instance instance, Repeat repeat) {}

  ResultsBuilder(Optional<RunInfo> info) {
    plan = info.map(RunInfo::plan).orElse(new Plan(List.of(), List.of(), null));
    ledger = new Ledger(plan, info.map(RunInfo::shard).orElse(Shard.WHOLE));
  }

  void add(Row row) {
    rows++;
    untimed |= Double.isNaN(row.cost().wallMs());
    // A row that stands twice or outside the plan settles nothing, and is still shown.
    ledger.book(row);
    Instance instance = instanceOf(row.origin());
    twins.computeIfAbsent(row.suite(), first -> new Twins()).add(instance.origin, row);
    runsBySuiteAndConfig
        .computeIfAbsent(row.suite(), suite -> new HashMap<>())
        .computeIfAbsent(row.config(), config -> new ArrayList<>())
        .add(new Run(instance, Repeat.of(row, higherIsBetter(row.suite()))));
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
    List<Instance> ordered = new ArrayList<>(instances.values());
    ordered.sort(Comparator.comparing(instance -> instance.origin, ORIGIN_ORDER));
    for (int place = 0; place < ordered.size(); place++) {
      ordered.get(place).place = place;
    }
    List<String> planned = plan.suites().stream().map(Suite::name).toList();
    return new Results(
        runsBySuiteAndConfig.entrySet().stream()
            .sorted(Map.Entry.comparingByKey(NameOrder.of(planned)))
            .map(suite -> suite(suite.getKey(), suite.getValue()))
            .toList(),
        new Progress(rows - ledger.pending(), ledger.open() + ledger.pending()));
  }

  private Instance instanceOf(Origin origin) {
    Origin compact =
        new Origin(
            origin.instance(),
            origin.family().intern(),
            origin.size(),
            origin.params().intern(),
            origin.seed());
    return instances.computeIfAbsent(compact, Instance::new);
  }

  private SuiteResults suite(String name, Map<String, List<Run>> runsByConfig) {
    Optional<Suite> planned = plan.suite(name);
    boolean nodesOnly = planned.map(suite -> suite.method().nodesOnly()).orElse(false);
    Comparator<String> order =
        NameOrder.of(
            planned.stream()
                .flatMap(suite -> suite.configs().stream())
                .map(Suite.Config::name)
                .toList());
    Set<Origin> spare = requireNonNull(twins.get(name)).spare(ORIGIN_ORDER);
    runsByConfig
        .values()
        .forEach(runs -> runs.removeIf(run -> spare.contains(run.instance.origin)));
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
            spare.stream().sorted(ORIGIN_ORDER).toList(),
            planned.map(AnswerOrder::of).orElse(AnswerOrder.NONE));
    return untimed && !suite.has(Measure.NODES)
        ? suite.in(suite.measured().stream().limit(1).toList())
        : suite;
  }

  private ConfigResults config(ConfigKey key, List<Run> runs) {
    Optional<Suite.Config> planned =
        plan.suite(key.suite()).flatMap(suite -> suite.config(key.config()));
    return new ConfigResults(
        key.config(),
        planned.map(Suite.Config::sameAs).orElse(null),
        planned.map(Suite.Config::command).isPresent(),
        planned.map(Suite.Config::round).orElse(0),
        outcomes(
            runs,
            plan.suite(key.suite()).filter(Suite::seeded).isPresent()
                ? Outcome::ofSeeds
                : Outcome::of),
        Map.copyOf(cuts.getOrDefault(key, Map.of())),
        planned
            .map(config -> RuleName.of(config, plan.suite(key.suite()).orElseThrow().configs()))
            .orElse(""));
  }

  private static List<Outcome> outcomes(
      List<Run> runs, BiFunction<Origin, List<Repeat>, Outcome> outcome) {
    runs.sort(
        Comparator.comparingInt((Run run) -> run.instance.place)
            .thenComparing(Run::repeat, Repeat.ORDER));
    List<Outcome> outcomes = new ArrayList<>();
    List<Repeat> repeats = new ArrayList<>();
    for (int i = 0; i < runs.size(); i++) {
      Instance instance = runs.get(i).instance;
      repeats.add(runs.get(i).repeat);
      if (i + 1 == runs.size() || runs.get(i + 1).instance.place != instance.place) {
        outcomes.add(outcome.apply(instance.origin, List.copyOf(repeats)));
        repeats.clear();
      }
    }
    runs.clear();
    return List.copyOf(outcomes);
  }
}
