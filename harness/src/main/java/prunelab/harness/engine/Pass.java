package prunelab.harness.engine;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prunelab.harness.backend.Runners;
import prunelab.harness.backend.Solver;
import prunelab.harness.judge.Judge;
import prunelab.harness.runner.Case;
import prunelab.harness.runner.Result;
import prunelab.harness.runner.Runner;
import prunelab.reports.folder.LongAnswers;
import prunelab.reports.folder.ResultsWriter;
import prunelab.reports.folder.Row;
import prunelab.reports.folder.Status;
import prunelab.reports.folder.Suite;
import prunelab.search.Jobs;

/**
 * One repeat of some configs over all instances. The instances come in blocks, and the configs take
 * turns on each block, so that drift in the machine's speed hits all alike.
 */
final class Pass {
  static final int BYTES_IN_A_BLOCK = 8 << 20;

  private static final int MOST_IN_A_BLOCK = 200;
  private static final int FEWEST_BLOCKS = 16;
  private static final double WARM_UP_NANOS = 2e8;

  /** A config's turn on a block. */
  private record Turn(int config, List<Instances.Instance> block) {}

  private final Experiment experiment;
  private final List<Integer> configs;
  private final int repeat;
  private final Work work;
  private final Referees referees;
  private final Deque<Turn> turns = new ArrayDeque<>();
  private final long started = System.nanoTime();
  private int nextInstance;
  private volatile boolean over;

  /** The configs are indices into the experiment's. */
  Pass(Experiment experiment, List<Integer> configs, int repeat, Work work, Referees referees) {
    this.experiment = experiment;
    this.configs = new ArrayList<>(configs);
    this.repeat = repeat;
    this.work = work;
    this.referees = referees;
  }

  /** Each job starts on a pass of its own, with its own workers, and then helps with the others. */
  static void run(List<Pass> passes, ResultsWriter rows) {
    if (passes.stream().noneMatch(Pass::deal)) {
      return;
    }
    Pass any = passes.get(0);
    Suite.Method method = any.experiment.method();
    List<Case> warmUp =
        method.nodesOnly() ? List.of() : WarmUp.cases(any.experiment.instances(), any.repeat);
    Runner.Setup setup =
        new Runner.Setup(method.memoryLimitBytes(), any.repeat, warmUp, any.work.outputs);
    List<Runners> byJob = Stream.generate(() -> new Runners(setup)).limit(any.work.jobs).toList();
    AtomicInteger jobs = new AtomicInteger();
    try {
      Jobs.run(
          byJob.size(),
          () -> {
            int job = jobs.getAndIncrement();
            for (int i = 0; i < passes.size(); i++) {
              passes.get((job + i) % passes.size()).takeTurns(byJob.get(job), rows, i > 0);
            }
          });
    } finally {
      // If one job failed, closing the runners kills the others' runs. Those must leave no rows.
      passes.forEach(pass -> pass.over = true);
      byJob.forEach(Runners::close);
    }
  }

  /** A helper must warm up again, which pays only while much is left. */
  private synchronized boolean needsHelp() {
    return (System.nanoTime() - started)
            * (experiment.instances().count() - nextInstance + 1.0)
            / Math.max(1, nextInstance)
        > WARM_UP_NANOS * configs.size();
  }

  private void takeTurns(Runners runners, ResultsWriter rows, boolean helps) {
    if (helps && !needsHelp()) {
      return;
    }
    for (Turn turn = nextTurn(); turn != null; turn = nextTurn()) {
      Solver solver = experiment.solvers().get(turn.config);
      for (Instances.Instance instance : turn.block) {
        if (isOpen(instance.index(), turn.config)) {
          Case input = instance.input();
          Result result = work.lanes.beside(() -> runners.run(solver, input, experiment.limits()));
          if (result.status() == Status.WRONG) {
            work.lanes.requireFaultAlone(
                solver,
                input,
                () -> referees.alone(solver, input, repeat).status() == Status.SOLVED);
          }
          if (over) {
            return;
          }
          record(solver, instance, result, rows);
        }
      }
    }
  }

  private void record(
      Solver solver, Instances.Instance instance, Result result, ResultsWriter rows) {
    if (result.isFault()) {
      Judge judge = referees.judge(instance.input(), repeat);
      judge.hear(solver, result);
      work.faults.add(experiment, solver, instance, solver.withSeed(result, repeat), judge);
    }
    try {
      Row row =
          new Row(
              experiment.name(),
              experiment.source().problem(),
              solver.name(),
              instance.origin(),
              repeat,
              result.status(),
              LongAnswers.cell(result.answer(), work.files),
              result.cost(),
              experiment.method().timeLimitMs(),
              experiment.method().nodeLimit(),
              null,
              result.evidence());
      rows.write(row);
      work.book(row);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private boolean isOpen(int instance, int config) {
    return work.ledger().isOpen(experiment.name(), instance, config, repeat);
  }

  private synchronized @Nullable Turn nextTurn() {
    return deal() ? turns.poll() : null;
  }

  /** Hands out the next block if the last is used up, and tells whether a turn is waiting. */
  private synchronized boolean deal() {
    if (turns.isEmpty()) {
      List<Instances.Instance> block = nextBlock();
      if (!block.isEmpty()) {
        configs.forEach(config -> turns.add(new Turn(config, block)));
        // Leftward, so that no config ends a block and starts the next, on two workers at once.
        Collections.rotate(configs, -1);
      }
    }
    return !turns.isEmpty();
  }

  private List<Instances.Instance> nextBlock() {
    int count = experiment.instances().count();
    int most = Math.max(1, Math.min(MOST_IN_A_BLOCK, count / FEWEST_BLOCKS));
    List<Instances.Instance> block = new ArrayList<>();
    for (long bytes = 0;
        nextInstance < count && block.size() < most && bytes < BYTES_IN_A_BLOCK;
        nextInstance++) {
      if (configs.stream().anyMatch(config -> isOpen(nextInstance, config))) {
        block.add(experiment.instances().get(nextInstance));
        bytes += block.get(block.size() - 1).input().text().length();
      }
    }
    return block;
  }
}
