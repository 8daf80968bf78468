package prunelab.harness.solve;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Collections;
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
 * a batch, solves it and hands in its lines, so memory does not grow with the file. A thread that
 * would have to wait for input first answers what it has read.
 */
public final class FileSolver<I, S extends Solution> {
  /**
   * Batches grow while they are this quick, so that threads rarely meet yet share hard cases well.
   */
  private static final long QUICK_BATCH_NANOS = 2_000_000;

  private static final int MOST_CASES_IN_A_BATCH = 1024;
  private static final int MOST_BYTES_IN_A_BATCH = 1 << 17;

  /**
   * What to print beside each answer. With statistics, cases share no tables, so each count is its
   * own.
   */
  public record Extras(boolean witness, boolean stats) {}

  private final class Batch {
    final Transcript.Section lines = transcript.open();
    final List<I> instances = new ArrayList<>();
    final Workspace workspace;
    long nextCase = casesRead + 1;
    long nanos;
    @Nullable RuntimeException fault;

    Batch(Workspace workspace) {
      this.workspace = workspace;
    }

    boolean isQuick() {
      return nanos < QUICK_BATCH_NANOS;
    }
  }

  private final Problem<I, S> problem;
  private final Config config;
  private final Limits limits;
  private final Extras extras;
  private final PrintStream err;
  private final Transcript transcript;
  private final Semaphore spareThreads = new Semaphore(0);
  private @Nullable Batch beingRead;
  private long casesRead;
  private boolean exhausted;

  public FileSolver(
      Problem<I, S> problem,
      Config config,
      Limits limits,
      Extras extras,
      OutputStream out,
      PrintStream err) {
    this.problem = problem;
    this.config = config;
    this.limits = limits;
    this.extras = extras;
    this.err = err;
    transcript = new Transcript(out, err);
  }

  /**
   * Prints every answer up to the first fault in the file, and then throws that fault.
   *
   * @param source what messages call the file
   */
  public void run(String source, InputStream file, int jobs) {
    Job job = new Job(new Tokens(source, new WatchedInput(file, new CatchUp())));
    spareThreads.release(jobs - 1);
    Thread lookout = new Thread(new Lookout(transcript, err), "lookout");
    lookout.setDaemon(true);
    lookout.start();
    try {
      Jobs.run(jobs, job);
    } finally {
      lookout.interrupt();
    }
  }

  /** No lambda, because linking the first one would add to every start. */
  private final class Job implements Runnable {
    private final Tokens in;
    private final Cases<I> cases;

    Job(Tokens in) {
      this.in = in;
      cases = new Cases<>(problem, in);
    }

    @Override
    public void run() {
      Workspace workspace = new Workspace(spareThreads);
      int wanted = 1;
      for (Batch batch = read(wanted, workspace); batch != null; batch = read(wanted, workspace)) {
        solve(batch);
        wanted =
            batch.isQuick() ? Math.min(MOST_CASES_IN_A_BATCH, 2 * wanted) : Math.max(1, wanted / 2);
        transcript.close(batch.lines, batch.fault);
      }
    }

    private synchronized @Nullable Batch read(int wanted, Workspace workspace) {
      if (exhausted) {
        return null;
      }
      Batch batch = new Batch(workspace);
      beingRead = batch;
      long lastCase = casesRead + wanted;
      long end = in.offset() + MOST_BYTES_IN_A_BATCH;
      try {
        while (!exhausted && casesRead < lastCase && in.offset() < end && batch.isQuick()) {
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
        batch.fault = fault;
      }
      return batch;
    }
  }

  /** Runs on the thread that reads, which may be in the middle of a later case. */
  private final class CatchUp implements Runnable {
    @Override
    public void run() {
      if (beingRead != null) {
        solve(beingRead);
        transcript.flush();
      }
    }
  }

  private void solve(Batch batch) {
    long started = System.nanoTime();
    batch.lines.startAt(batch.nextCase);
    List<@Nullable S> known =
        config.isTuned() && !extras.stats
            ? problem.solveTogether(batch.instances)
            : Collections.nCopies(batch.instances.size(), null);
    for (int i = 0; i < known.size(); i++, batch.nextCase++) {
      S solution = known.get(i);
      if (solution == null) {
        solveAlone(batch.instances.get(i), batch);
      } else {
        batch.lines.add(answer(batch.instances.get(i), solution), "");
      }
    }
    batch.lines.pause();
    batch.instances.clear();
    batch.nanos += System.nanoTime() - started;
  }

  private void solveAlone(I instance, Batch batch) {
    Workspace workspace = extras.stats ? new Workspace(spareThreads) : batch.workspace;
    Run<S> run = Run.of(problem, instance, config, limits, workspace);
    String stats = extras.stats ? stats(batch.nextCase, run) : "";
    S solution = run.solution();
    if (solution == null) {
      String status = Status.valueOf(run.end().name()).id();
      String stop = "stopped at the " + status.replace('-', ' ') + " after " + run.nodes();
      batch.lines.add(status, "case " + batch.nextCase + ": " + stop + " nodes\n" + stats);
    } else {
      batch.lines.add(answer(instance, solution), stats);
    }
  }

  private String answer(I instance, S solution) {
    if (!extras.witness) {
      return solution.output();
    }
    problem.check(instance, solution);
    String witness = solution.witness();
    return witness.isEmpty() ? solution.output() : solution.output() + "\t" + witness;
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
}
