package prunelab.harness.explain;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import prunelab.estimate.Estimator;
import prunelab.generators.Dice;
import prunelab.harness.backend.Backend;
import prunelab.harness.backend.Solver;
import prunelab.harness.backend.Source;
import prunelab.harness.hunt.Breeder;
import prunelab.harness.hunt.Climb;
import prunelab.harness.runner.Case;
import prunelab.search.Config;
import prunelab.search.Problem;
import prunelab.search.Switchboard;

/**
 * Searches for a small input on which a technique matters. It counts steps and not time, so it
 * always finds the same.
 */
final class Showcases<I> {
  /** First for a tree that fits a picture, and then for any that is quick. */
  private static final List<Integer> MOST_NODES = List.of(70, 300, 20_000);

  private static final int DRAWS = 250;
  private static final int MUTATIONS = 750;
  private static final double CLEAR_GAIN = 1.5;

  /** Two configs that differ in the technique alone. */
  private record Step(Config without, Config with) {}

  private final Problem<I, ?> problem;
  private final Source source;
  private final List<Step> steps;
  private final int largest;
  private final Dice dice = Dice.seeded(1);

  Showcases(Problem<I, ?> problem, Backend backend, Switchboard.Switch entry) {
    this.problem = problem;
    source = backend.source();
    largest = Collections.max(source.defaults().sizes());
    // The step that adds it in the ladder shows it best. Beside all others, one of them may stand
    // in for it.
    Solver most = backend.solver("all").without(entry);
    Solver least = most;
    for (Switchboard.Switch other : most.switches()) {
      Solver fewer = least.without(other);
      least = backend.switchboard().allows(plus(fewer, entry)) ? fewer : least;
    }
    Stream<Solver> inTheLadder =
        problem.switchboard().configs().stream()
            .map(config -> new Solver(backend, config))
            .filter(
                solver ->
                    !solver.config().has(entry.technique())
                        && problem.switchboard().configs().stream()
                            .anyMatch(plus(solver, entry)::sameSearchAs));
    steps =
        Stream.concat(inTheLadder.limit(1), Stream.of(most, least))
            .map(solver -> new Step(named(solver.config()), named(plus(solver, entry))))
            .distinct()
            .toList();
  }

  private Config plus(Solver solver, Switchboard.Switch entry) {
    return problem.switchboard().with(solver.config(), entry.technique());
  }

  /** Under the shortest name that spells it. */
  private Config named(Config config) {
    Switchboard switchboard = problem.switchboard();
    return switchboard.configs().stream()
        .filter(base -> !base.isTuned())
        .map(
            base ->
                base.name()
                    + switchboard.switches().stream()
                        .map(Switchboard.Switch::technique)
                        .filter(technique -> base.has(technique) != config.has(technique))
                        .map(technique -> (config.has(technique) ? "+" : "+no-") + technique.id())
                        .collect(joining()))
        .min(Comparator.comparingInt(String::length))
        .map(switchboard::config)
        .orElse(config);
  }

  /** Empty if it saves no nodes on any input that was tried. */
  Optional<Showcase> inNodes() {
    List<Showcase> found = new ArrayList<>();
    for (int mostNodes : MOST_NODES) {
      for (Step pair : steps) {
        Optional<Showcase> best = climb(pair, mostNodes, Showcase::merit);
        if (best.filter(showcase -> showcase.gain() >= CLEAR_GAIN).isPresent()) {
          return best;
        }
        best.ifPresent(found::add);
      }
    }
    return found.stream()
        .filter(showcase -> showcase.after() < showcase.before())
        .max(Comparator.comparingDouble(Showcase::gain));
  }

  /** One with enough nodes to be timed. */
  Optional<Showcase> toTime() {
    return climb(steps.get(0), Collections.max(MOST_NODES), showcase -> (double) showcase.before());
  }

  private Optional<Showcase> climb(Step pair, int mostNodes, ToDoubleFunction<Showcase> score) {
    Breeder breeder = new Breeder(source, largest, input -> true, dice);
    Climb<Showcase> climb =
        new Climb<>(
            breeder, 1, input -> run(pair, input, mostNodes), Comparator.comparingDouble(score));
    for (int step = 0; step < DRAWS; step++) {
      // Sizes are even on a log scale, so that small ones come often.
      climb.sample((int) Math.round(Math.pow(largest, dice.between(1, 1000) / 1000.0)));
    }
    for (int step = 0; step < MUTATIONS; step++) {
      climb.mutate();
    }
    return climb.best();
  }

  private Optional<Showcase> run(Step pair, Case input, int mostNodes) {
    I instance = problem.parse(input.text());
    OptionalLong before = Estimator.nodesWithin(problem, instance, pair.without, mostNodes);
    OptionalLong after =
        before.isPresent()
            ? Estimator.nodesWithin(problem, instance, pair.with, mostNodes)
            : before;
    return after.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Showcase(input, pair.without, pair.with, before.getAsLong(), after.getAsLong()));
  }
}
