package prunelab.harness.sweep;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prunelab.harness.worker.ExternalRun;
import prunelab.harness.worker.Result;
import prunelab.reports.folder.Suite;
import prunelab.search.Config;
import prunelab.search.Jobs;

/**
 * One repeat of some configs over all instances, on fresh workers. The instances come in blocks,
 * and the configs take turns on each block, so that drift in the machine's speed hits all alike.
 */
final class Pass {
  static final int BYTES_IN_A_BLOCK = 8 << 20;
  private static final int MOST_IN_A_BLOCK = 200;
  private static final int FEWEST_BLOCKS = 16;

  /** A config's turn on a block. */
  private record Turn(int config, List<Trial> trials) {}

  private final Experiment experiment;
  private final List<Integer> configs;
  private final int repeat;
  private final Ledger ledger;
  private final Recorder recorder;
  private final Deque<Turn> turns = new ArrayDeque<>();
  private int nextInstance;
  private volatile boolean over;

  /** The configs are indices into the experiment's. */
  Pass(Experiment experiment, List<Integer> configs, int repeat, Ledger ledger, Recorder recorder) {
    this.experiment = experiment;
    this.configs = new ArrayList<>(configs);
    this.repeat = repeat;
    this.ledger = ledger;
    this.recorder = recorder;
  }

  void run(int jobs) {
    try (WorkerPool pool = new WorkerPool(experiment, repeat)) {
      try {
        Jobs.run(
            jobs,
            () -> {
              try {
                work(pool);
              } catch (IOException failure) {
                throw new UncheckedIOException(failure);
              }
            });
      } finally {
        // If one job failed, closing the pool kills the others' runs. Those must leave no rows.
        over = true;
      }
    }
  }

  private void work(WorkerPool pool) throws IOException {
    Config referee = experiment.switchboard().config(Trial.REFEREE);
    for (Turn turn = nextTurn(); turn != null; turn = nextTurn()) {
      Contender contender = experiment.contenders.get(turn.config);
      for (Trial trial : turn.trials) {
        if (ledger.isOpen(experiment.suite(), trial.index, turn.config, repeat)) {
          String text = trial.instance.text();
          Result result =
              trial.judge(
                  contender,
                  run(contender, text, pool),
                  () -> pool.count(referee, experiment.refereeLimits(), text));
          if (over) {
            return;
          }
          recorder.record(experiment, contender.name(), trial, repeat, result);
        }
      }
    }
  }

  private Result run(Contender contender, String text, WorkerPool pool) throws IOException {
    Suite.Method method = experiment.suite().method();
    if (contender instanceof Contender.External external) {
      return ExternalRun.of(
          experiment.subject.problem(),
          text,
          external.command(),
          experiment.limits().nanos(),
          method.memoryLimitBytes());
    }
    Config config = ((Contender.Own) contender).config();
    return method.nodesOnly()
        ? pool.count(config, experiment.limits(), text)
        : pool.time(config, text);
  }

  private synchronized @Nullable Turn nextTurn() {
    if (turns.isEmpty()) {
      List<Trial> block = nextBlock();
      if (!block.isEmpty()) {
        configs.forEach(config -> turns.add(new Turn(config, block)));
        Collections.rotate(configs, 1);
      }
    }
    return turns.poll();
  }

  private List<Trial> nextBlock() {
    int count = experiment.instances.count();
    int most = Math.max(1, Math.min(MOST_IN_A_BLOCK, count / FEWEST_BLOCKS));
    List<Trial> block = new ArrayList<>();
    for (long bytes = 0;
        nextInstance < count && block.size() < most && bytes < BYTES_IN_A_BLOCK;
        nextInstance++) {
      if (configs.stream()
          .anyMatch(config -> ledger.isOpen(experiment.suite(), nextInstance, config, repeat))) {
        Trial trial = new Trial(nextInstance, experiment.instances.get(nextInstance));
        block.add(trial);
        bytes += trial.instance.text().length();
      }
    }
    return block;
  }
}
