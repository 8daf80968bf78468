package prunelab.harness.engine;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import prunelab.harness.backend.Ability;
import prunelab.harness.backend.Backend;
import prunelab.harness.backend.Digests;
import prunelab.harness.backend.Solver;
import prunelab.reports.folder.Cost;
import prunelab.reports.folder.RunFolder;
import prunelab.search.Config;
import prunelab.search.Switchboard;

/**
 * Finds a program's switches that never change anything, which a misspelt flag or macro looks like.
 */
final class IdleSwitches {
  private IdleSwitches() {}

  /**
   * A warning for each switch that is the only difference between some configs, and made none in
   * any run.
   */
  static List<String> of(Experiment experiment, RunFolder folder) throws IOException {
    Backend backend = experiment.backend();
    List<String> counters =
        backend.description().counters().stream()
            .filter(name -> !name.equals(Cost.PEAK_BYTES))
            .toList();
    if (backend.can(Ability.IS_SELF_CONTAINED) || counters.isEmpty()) {
      return List.of();
    }
    Set<String> everywhere =
        folder
            .info()
            .map(info -> info.plan().ablation())
            .map(
                ablation ->
                    ablation.commonSubsets().stream()
                        .map(ablation.configs()::get)
                        .collect(Collectors.toSet()))
            .orElseGet(
                () -> experiment.solvers().stream().map(Solver::name).collect(Collectors.toSet()));
    // A sum of hashes stands for all of a config's runs, in whatever order they came.
    Map<String, Long> behaviours = new HashMap<>();
    Set<String> counted = new HashSet<>();
    folder.forEachRow(
        row -> {
          if (row.suite().equals(experiment.name())
              && everywhere.contains(row.config())
              && row.repeat() == 1
              && !(row.status().stopped() && row.answer().isEmpty())) {
            List<@Nullable Number> counts =
                counters.stream().<@Nullable Number>map(row.cost().counters()::get).toList();
            behaviours.merge(
                row.config(),
                Long.parseUnsignedLong(
                    Digests.of(row.origin().instance() + row.status() + row.answer() + counts), 16),
                Long::sum);
            counters.stream()
                .filter(name -> row.cost().counters().getOrDefault(name, 0L).doubleValue() > 0)
                .forEach(counted::add);
          }
        });
    List<String> warnings = new ArrayList<>();
    counters.stream()
        .filter(name -> !behaviours.isEmpty() && !counted.contains(name))
        .forEach(
            name ->
                warnings.add(
                    "the counter "
                        + name
                        + " is 0 in every run; `prunelab list` shows what its pattern matches"));
    Map<Config, Long> bySearch = new HashMap<>();
    experiment.solvers().stream()
        .filter(solver -> solver.backend().equals(backend) && behaviours.containsKey(solver.name()))
        .forEach(solver -> bySearch.put(solver.config().named(""), behaviours.get(solver.name())));
    for (Switchboard.Switch entry : backend.switchboard().switches()) {
      UnaryOperator<Config> with =
          config -> backend.switchboard().with(config, entry.technique()).named("");
      List<Config> pairs =
          bySearch.keySet().stream()
              .filter(off -> !off.has(entry.technique()) && bySearch.containsKey(with.apply(off)))
              .toList();
      if (!pairs.isEmpty()
          && pairs.stream()
              .allMatch(off -> Objects.equals(bySearch.get(off), bySearch.get(with.apply(off))))) {
        warnings.add(
            "the switch "
                + entry.technique().id()
                + " never changed a count or an answer. Check its spelling; if it only makes nodes cheaper, use --measure time");
      }
    }
    return warnings;
  }
}
