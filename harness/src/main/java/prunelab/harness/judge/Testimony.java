package prunelab.harness.judge;

import prunelab.harness.backend.Backend;
import prunelab.harness.backend.Solver;
import prunelab.harness.runner.Result;
import prunelab.reports.folder.Evidence;

/** What a solver made of the judge's case. */
public record Testimony(Solver solver, Result result) {
  String answer() {
    return result.answer();
  }

  /** Whether it has an answer that only other answers can prove wrong. */
  boolean isOpen() {
    return result.evidence() == Evidence.PENDING;
  }

  /** Whether its word counts for more: it is the other's host, or has only some of its rules. */
  boolean outranks(Testimony other) {
    Solver rival = other.solver;
    return solver.backend().equals(rival.backend())
        ? rival.config().includes(solver.config()) && !solver.sameSearchAs(rival)
        : hosts(solver.backend()) < hosts(rival.backend());
  }

  static int hosts(Backend backend) {
    return backend.host().map(host -> 1 + hosts(host)).orElse(0);
  }
}
