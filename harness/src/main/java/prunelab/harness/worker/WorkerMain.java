package prunelab.harness.worker;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import prunelab.reports.folder.Status;
import prunelab.search.Config;
import prunelab.search.DeepThread;
import prunelab.search.Pin;
import prunelab.search.Problem;
import prunelab.search.Run;
import prunelab.search.Solution;
import prunelab.search.WrongAnswerException;

/** The inside of a worker: takes tasks from standard input, and checks and reports each run. */
public final class WorkerMain<I, S extends Solution> {
  private static final long ORPHAN_CHECK_MILLIS = 100;
  private static final int LONGEST_FAULT = 500;

  private final Problem<I, S> problem;
  private final Stopwatch<I, S> stopwatch;

  private WorkerMain(Problem<I, S> problem) {
    this.problem = problem;
    stopwatch = new Stopwatch<>(problem);
  }

  /** The arguments are the harness's process id and those of {@link Subject#arguments}. */
  public static void main(String[] args) throws InterruptedException {
    Optional<ProcessHandle> harness = ProcessHandle.of(Long.parseLong(args[0]));
    Optional<ProcessHandle> parent = ProcessHandle.current().parent();
    WorkerMain<?, ?> worker =
        new WorkerMain<>(Subject.parse(List.of(args).subList(1, args.length)).problem());
    // A search that prints must not garble the pipe.
    System.setOut(System.err);
    Thread serving = new DeepThread(worker::serve);
    serving.start();
    // A busy search would not notice that the pipe has closed.
    while (serving.isAlive()
        && harness.filter(ProcessHandle::isAlive).isPresent()
        && ProcessHandle.current().parent().equals(parent)) {
      serving.join(ORPHAN_CHECK_MILLIS);
    }
  }

  private void serve() {
    DataInputStream in =
        new DataInputStream(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
    DataOutputStream out =
        new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
    try {
      while (true) {
        attempt(Task.readFrom(in)).writeTo(out);
      }
    } catch (IOException closed) {
      // The harness has no more work, or is gone.
    } catch (OutOfMemoryError tooLarge) {
      Runtime.getRuntime().halt(Worker.OUT_OF_MEMORY);
    }
  }

  private Result attempt(Task task) {
    try {
      return perform(task);
    } catch (RuntimeException | StackOverflowError | AssertionError fault) {
      String text =
          fault
              + " in "
              + Arrays.stream(fault.getStackTrace())
                  .findFirst()
                  .map(Object::toString)
                  .orElse("the search");
      return Result.lost(
          Status.ERROR, text.substring(0, Math.min(text.length(), LONGEST_FAULT)), 0);
    }
  }

  private Result perform(Task task) {
    Config config = problem.switchboard().config(task.config());
    long started = System.nanoTime();
    List<I> instances = task.cases().stream().map(problem::parse).toList();
    double readMs = (System.nanoTime() - started) / 1e6;
    I instance = instances.get(0);
    return switch (task.kind()) {
      case WARM_UP -> {
        Pin.to(config);
        stopwatch.warmUp(instances, config, task.limits());
        yield Result.lost(Status.SOLVED, "", 0);
      }
      case TIME ->
          checked(instance, config, readMs, stopwatch.measure(instance, config, task.limits()));
      case COUNT ->
          checked(instance, config, readMs, stopwatch.count(instance, config, task.limits()));
    };
  }

  private Result checked(I instance, Config config, double readMs, Stopwatch.Timed<S> timed) {
    Run<S> run = timed.run();
    S solution = run.solution();
    Result result =
        new Result(
            Status.valueOf(run.end().name()),
            solution == null ? "" : solution.answer(),
            "",
            timed.wallMs(),
            new Result.Cost(
                run.nodes(), timed.cpuMs(), readMs, problem.switchboard().cuts(config, run)));
    try {
      if (solution != null) {
        problem.check(instance, solution);
      }
      return result;
    } catch (WrongAnswerException wrong) {
      return result.failed(Status.WRONG, String.valueOf(wrong.getMessage()));
    }
  }
}
