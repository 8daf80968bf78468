package prunelab.harness.engine;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import prunelab.harness.backend.Ability;
import prunelab.harness.backend.Solver;
import prunelab.harness.runner.Case;
import prunelab.harness.runner.Outputs;
import prunelab.harness.runner.Result;
import prunelab.input.BadInputException;

/** Lets runs go side by side, or one alone, to see whether the others have disturbed it. */
final class Lanes {
  private final ReadWriteLock lock = new ReentrantReadWriteLock();
  private final int jobs;
  private final Outputs outputs;
  private volatile @Nullable BadInputException disturbance;

  Lanes(int jobs, Outputs outputs) {
    this.jobs = jobs;
    this.outputs = outputs;
  }

  Result beside(Supplier<Result> run) {
    return holding(lock.readLock(), run);
  }

  /**
   * Stops the sweep if a program that is about to be called wrong passes when nothing else runs.
   */
  void requireFaultAlone(Solver solver, Case input, BooleanSupplier passes) {
    if (jobs > 1 && !solver.can(Ability.IS_SELF_CONTAINED)) {
      holding(
          lock.writeLock(),
          () -> {
            if (passes.getAsBoolean()) {
              outputs.forgetAll();
              disturbance =
                  new BadInputException(
                      solver.name()
                          + " was wrong on "
                          + input.name()
                          + ", but passes when it runs alone. So the runs disturb one another,"
                          + " or its answer varies. Run the command again with --jobs 1; if the program opens files, name them under the key files");
              throw disturbance;
            }
            return false;
          });
    }
  }

  boolean wereDisturbed() {
    return disturbance != null;
  }

  private <T> T holding(Lock held, Supplier<T> work) {
    held.lock();
    try {
      BadInputException known = disturbance;
      if (known != null) {
        throw known;
      }
      return work.get();
    } finally {
      held.unlock();
    }
  }
}
