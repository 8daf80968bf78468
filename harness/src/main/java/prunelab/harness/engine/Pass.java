package prunelab.harness.engine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import prunelab.harness.backend.Runners;
import prunelab.harness.backend.Solver;
import prunelab.harness.judge.Judge;
import prunelab.harness.runner.Case;
import prunelab.harness.runner.Outputs;
import prunelab.harness.runner.Result;
import prunelab.harness.runner.Runner;
import prunelab.reports.folder.Status;
import prunelab.reports.folder.Suite;
import prunelab.search.Jobs;

/**
 * One repeat of some configs over all instances, on fresh workers. The instances come in blocks,
 * and the configs take turns on each block, so that drift in the machine's speed hits all alike.
 */
final class Pass {
  static final int BYTES_IN_A_BLOCK = 8 << 20;
  private static final int MOST_IN_A_BLOCK = 200;
  private static final int FEWEST_BLOCKS = 16;

  /** An instance on its way through the configs. */
  private record Trial(Instances.Instance instance, Judge judge) {}

  /** A config's turn on a block. */
  private record Turn(int config, List<Trial> trials) {}

  private final Experiment experiment;
  private final List<Integer> configs;
  private final int repeat;
  private final Recorder recorder;
  private final Function<Instances.Instance, Judge> judges;
  private final Deque<Turn> turns = new ArrayDeque<>();
  private int nextInstance;
  private volatile boolean over;

  /** The configs are indices into the experiment's. */
  Pass(
      Experiment experiment,
      List<Integer> configs,
      int repeat,
      Recorder recorder,
      Function<Instances.Instance, Judge> judges) {
    this.experiment = experiment;
    this.configs = new ArrayList<>(configs);
    this.repeat = repeat;
    this.recorder = recorder;
    this.judges = judges;
  }

  void run(int jobs, Outputs outputs) {
    if (!deal()) {
      return;
    }
    Suite.Method method = experiment.suite().method();
    List<Case> warmUp = method.nodesOnly() ? List.of() : WarmUp.cases(experiment.instances, repeat);
    try (Runners runners =
        new Runners(new Runner.Setup(method.memoryLimitBytes(), repeat, warmUp, outputs))) {
      try {
        Jobs.run(jobs, () -> work(runners));
      } finally {
        // If one job failed, closing the runners kills the others' runs. Those must leave no rows.
        over = true;
      }
    }
  }

  private void work(Runners runners) {
    for (Turn turn = nextTurn(); turn != null; turn = nextTurn()) {
      Solver solver = experiment.solvers.get(turn.config);
      Optional<Solver> referee = experiment.refereeOf(solver);
      for (Trial trial : turn.trials) {
        if (isOpen(trial.instance.index(), turn.config)) {
          Result result = runners.run(solver, trial.instance.input(), experiment.limits());
          // A later repeat need only agree with the first, which the review sees to.
          if (repeat == 1 && result.status() == Status.SOLVED) {
            referee.ifPresent(trial.judge::ask);
            result = trial.judge.judge(solver, result);
          }
          if (over) {
            return;
          }
          recorder.record(experiment, solver, trial.instance, repeat, result, trial.judge);
        }
      }
    }
  }

  private boolean isOpen(int instance, int config) {
    return recorder.ledger.isOpen(experiment.suite(), instance, config, repeat);
  }

  private synchronized @Nullable Turn nextTurn() {
    return deal() ? turns.poll() : null;
  }

  /** Hands out the next block if the last is used up, and tells whether a turn is waiting. */
  private synchronized boolean deal() {
    if (turns.isEmpty()) {
      List<Trial> block = nextBlock();
      if (!block.isEmpty()) {
        configs.forEach(config -> turns.add(new Turn(config, block)));
        // Leftward, so that no config ends a block and starts the next, on two workers at once.
        Collections.rotate(configs, -1);
      }
    }
    return !turns.isEmpty();
  }

  private List<Trial> nextBlock() {
    int count = experiment.instances.count();
    int most = Math.max(1, Math.min(MOST_IN_A_BLOCK, count / FEWEST_BLOCKS));
    List<Trial> block = new ArrayList<>();
    for (long bytes = 0;
        nextInstance < count && block.size() < most && bytes < BYTES_IN_A_BLOCK;
        nextInstance++) {
      if (configs.stream().anyMatch(config -> isOpen(nextInstance, config))) {
        Instances.Instance instance = experiment.instances.get(nextInstance);
        block.add(new Trial(instance, judges.apply(instance)));
        bytes += instance.input().text().length();
      }
    }
    return block;
  }
}
