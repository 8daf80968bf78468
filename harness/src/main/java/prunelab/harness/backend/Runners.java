package prunelab.harness.backend;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;
import prunelab.estimate.Estimate;
import prunelab.harness.runner.Case;
import prunelab.harness.runner.Result;
import prunelab.harness.runner.Runner;
import prunelab.search.Limits;

/** The runner of each backend that is asked for, all with one setup. Threads may share it. */
public final class Runners implements AutoCloseable {
  private final Runner.Setup setup;
  private final Map<Backend, Runner> open = new HashMap<>();
  private boolean closed;

  public Runners(Runner.Setup setup) {
    this.setup = setup;
  }

  public Result run(Solver solver, Case input, Limits limits) {
    return runnerOf(solver.backend()).run(solver.config(), input, limits);
  }

  public Estimate estimate(Solver solver, Case input, double effort) {
    return runnerOf(solver.backend()).estimate(solver.config(), input, effort);
  }

  private synchronized Runner runnerOf(Backend backend) {
    if (closed) {
      throw new CancellationException();
    }
    return open.computeIfAbsent(backend, first -> first.runner(setup));
  }

  @Override
  public synchronized void close() {
    closed = true;
    open.values().forEach(Runner::close);
  }
}
