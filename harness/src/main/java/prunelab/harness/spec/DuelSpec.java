package prunelab.harness.spec;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import prunelab.generators.Generator;
import prunelab.harness.backend.Solver;
import prunelab.harness.engine.Experiment;
import prunelab.harness.program.Program;
import prunelab.input.Names;
import prunelab.reports.compare.Duel;
import prunelab.reports.model.Measure;

/**
 * What a comparison of two program files runs: {@code all} of each, on the cases of the old one.
 */
public record DuelSpec(
    ProblemChoice before, String after, InstanceChoice instances, MethodChoice method) {
  public Experiment experiment(String measure) throws IOException {
    Program old = before.program();
    List<Solver> solvers =
        List.of(named(old, Duel.OLD), named(before.program(after, old), Duel.NEW));
    for (Solver solver : solvers) {
      Names.find(
          "measure of " + solver.name(),
          measure,
          Stream.concat(
                  Stream.of(Measure.TIME),
                  solver.backend().description().counters().stream().map(Measure::ofCounter))
              .toList(),
          Measure::id);
    }
    Generator.Defaults defaults = old.source().defaults();
    return new Experiment(
        old.description().name(),
        solvers,
        instances.instances(
            old.source(), List.of(), defaults.sizes(), defaults.count(), old.host().isPresent()),
        method.method(defaults.timeLimit(), true),
        0);
  }

  private static Solver named(Program program, String name) {
    return new Solver(program, program.switchboard().config("all").named(name));
  }
}
