package prunelab.harness.solve;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import prunelab.input.BadInputException;
import prunelab.input.Cases;
import prunelab.input.Tokens;
import prunelab.reports.folder.Status;
import prunelab.search.Config;
import prunelab.search.Jobs;
import prunelab.search.Limits;
import prunelab.search.Problem;
import prunelab.search.Run;
import prunelab.search.Solution;
import prunelab.search.Workspace;

/**
 * Solves the cases of a file on several threads, and prints the answers in order. Each thread reads
 * a batch, solves it and hands in its lines, so memory does not grow with the file.
 */
public final class FileSolver<I, S extends Solution> {
  /**
   * Batches grow while they are this quick, so that threads rarely meet yet share hard cases well.
   */
  private static final long QUICK_BATCH_NANOS = 2_000_000;

  private static final int MOST_CASES_IN_A_BATCH = 1024;
  private static final int MOST_BYTES_IN_A_BATCH = 1 << 17;
  private static final int MOST_BATCHES_AHEAD = 1024;

  /**
   * What to print beside each answer. With statistics, cases share no tables, so each count is its
   * own.
   */
  public record Extras(boolean witness, boolean stats) {}

  private final class Batch {
    final long firstCase = casesRead + 1;
    final List<I> instances = new ArrayList<>();
    final StringBuilder answers = new StringBuilder();
    final StringBuilder messages = new StringBuilder();
    @Nullable RuntimeException failure;
    boolean solved;
  }

  private final Problem<I, S> problem;
  private final Config config;
  private final Limits limits;
  private final Extras extras;
  private final Tokens in;
  private final Cases<I> cases;
  private final OutputStream out;
  private final Deque<Batch> unprinted = new ArrayDeque<>();
  private final Semaphore spareThreads = new Semaphore(0);
  private long casesRead;
  private boolean exhausted;

  public FileSolver(
      Problem<I, S> problem,
      Config config,
      Limits limits,
      Extras extras,
      Tokens in,
      OutputStream out) {
    this.problem = problem;
    this.config = config;
    this.limits = limits;
    this.extras = extras;
    this.in = in;
    this.out = out;
    cases = new Cases<>(problem, in);
  }

  /** Prints every answer up to the first fault in the file, and then throws that fault. */
  public void run(int jobs) {
    spareThreads.release(jobs - 1);
    Jobs.run(jobs, new Job());
  }

  /** No lambda, because linking the first one would add to every start. */
  private final class Job implements Runnable {
    @Override
    public void run() {
      Workspace workspace = new Workspace(spareThreads);
      int wanted = 1;
      for (Batch batch = read(wanted); batch != null; batch = read(wanted)) {
        long started = System.nanoTime();
        solve(batch, workspace);
        boolean quick = System.nanoTime() - started < QUICK_BATCH_NANOS;
        wanted = quick ? Math.min(MOST_CASES_IN_A_BATCH, 2 * wanted) : Math.max(1, wanted / 2);
        handIn(batch);
      }
    }
  }

  private synchronized @Nullable Batch read(int wanted) {
    try {
      while (unprinted.size() >= MOST_BATCHES_AHEAD) {
        wait();
      }
    } catch (InterruptedException interrupted) {
      throw new IllegalStateException(interrupted);
    }
    if (exhausted) {
      return null;
    }
    Batch batch = new Batch();
    unprinted.add(batch);
    long end = in.offset() + MOST_BYTES_IN_A_BATCH;
    try {
      while (!exhausted && batch.instances.size() < wanted && in.offset() < end) {
        I instance = cases.next();
        if (instance == null) {
          exhausted = true;
        } else {
          batch.instances.add(instance);
          casesRead++;
        }
      }
    } catch (BadInputException fault) {
      exhausted = true;
      batch.failure = fault;
    }
    return batch;
  }

  private void solve(Batch batch, Workspace workspace) {
    long number = batch.firstCase;
    for (I instance : batch.instances) {
      Run<S> run =
          Run.of(
              problem,
              instance,
              config,
              limits,
              extras.stats ? new Workspace(spareThreads) : workspace);
      S solution = run.solution();
      if (solution == null) {
        String status = Status.valueOf(run.end().name()).id();
        batch.answers.append(status);
        batch.messages.append(
            "case "
                + number
                + ": stopped at the "
                + status.replace('-', ' ')
                + " after "
                + run.nodes()
                + " nodes\n");
      } else {
        batch.answers.append(solution.output());
        if (extras.witness) {
          problem.check(instance, solution);
          String witness = solution.witness();
          batch.answers.append(witness.isEmpty() ? "" : "\t").append(witness);
        }
      }
      batch.answers.append('\n');
      if (extras.stats) {
        batch.messages.append(stats(number, run));
      }
      number++;
    }
    batch.instances.clear();
  }

  private String stats(long number, Run<S> run) {
    StringBuilder line =
        new StringBuilder(
            String.format(
                Locale.ROOT,
                "case %d: nodes=%d wall_ms=%.3f",
                number,
                run.nodes(),
                run.nanos() / 1e6));
    problem
        .switchboard()
        .cuts(config, run)
        .forEach((id, count) -> line.append(" cuts_").append(id).append('=').append(count));
    return line.append('\n').toString();
  }

  private synchronized void handIn(Batch finished) {
    finished.solved = true;
    while (!unprinted.isEmpty() && unprinted.element().solved) {
      Batch batch = unprinted.remove();
      try {
        out.write(batch.answers.toString().getBytes(UTF_8));
      } catch (IOException failure) {
        throw new UncheckedIOException(failure);
      }
      if (!batch.messages.isEmpty()) {
        System.err.print(batch.messages);
      }
      if (batch.failure != null) {
        throw batch.failure;
      }
    }
    notifyAll();
  }
}
