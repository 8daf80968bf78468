package prunelab.harness.bench;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.ListStatistics;
import prunelab.harness.worker.JavaProblem;
import prunelab.harness.worker.Jvm;
import prunelab.reports.bench.BenchRow;
import prunelab.search.Config;
import prunelab.search.End;
import prunelab.search.Limits;
import prunelab.search.Problem;
import prunelab.search.Run;
import prunelab.search.Solution;

/** Runs JMH for one config. */
public final class Bench {
  private static final int FORKS = 3;
  private static final int ITERATIONS = 3;
  private static final int FIRST_TO_WARN_OF_UNSAFE = 24;
  private static final TimeValue ITERATION = TimeValue.milliseconds(200);

  /** JMH would repeat a slower operation for minutes. */
  private static final Duration LONGEST_OPERATION = Duration.ofSeconds(5);

  /** A config, and the text of each case that one operation solves. */
  public record Job(JavaProblem javaProblem, Config config, List<String> cases) {}

  static {
    // JMH's lock is shared by every run on the host, whoever started it.
    System.setProperty("jmh.ignoreLock", "true");
  }

  private Bench() {}

  /** Checks the answers and counts the nodes in this JVM, then times the job in forks. */
  public static BenchRow measure(Job job) throws IOException {
    Problem<?, ?> problem = job.javaProblem.problem();
    OptionalLong nodes = nodes(problem, job);
    if (nodes.isEmpty()) {
      return new BenchRow(problem.name(), job.config.name(), job.cases.size(), null);
    }
    Path file = Files.createTempFile("prunelab-bench", ".in");
    try {
      Files.writeString(
          file, problem.framing().header(job.cases.size()) + String.join("", job.cases));
      // Iterations within a fork share its bias, so the interval comes from the forks.
      ListStatistics forks = new ListStatistics();
      double bytes = 0;
      for (int fork = 1; fork <= FORKS; fork++) {
        RunResult result = new Runner(options(job, file)).runSingle();
        forks.addValue(Math.log(result.getPrimaryResult().getScore()));
        bytes += requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm")).getScore();
      }
      double[] interval = forks.getConfidenceIntervalAt(0.95);
      return new BenchRow(
          problem.name(),
          job.config.name(),
          job.cases.size(),
          new BenchRow.Figures(
              nodes.getAsLong(),
              Math.exp(forks.getMean()),
              Math.exp(interval[0]),
              Math.exp(interval[1]),
              bytes / FORKS));
    } catch (RunnerException failure) {
      throw new IOException("JMH failed: " + failure.getMessage(), failure);
    } finally {
      Files.delete(file);
    }
  }

  private static <I, S extends Solution> OptionalLong nodes(Problem<I, S> problem, Job job) {
    long nodes = 0;
    long nanosLeft = LONGEST_OPERATION.toNanos();
    for (String text : job.cases) {
      I instance = problem.parse(text);
      Run<S> run = Run.of(problem, instance, job.config, new Limits(Limits.UNLIMITED, nanosLeft));
      if (run.end() != End.SOLVED) {
        return OptionalLong.empty();
      }
      problem.check(instance, run.solved());
      nodes += run.nodes();
      nanosLeft -= run.nanos();
    }
    return OptionalLong.of(nodes);
  }

  private static Options options(Job job, Path file) {
    List<String> jvm = new ArrayList<>(Jvm.options(Jvm.DEFAULT_HEAP));
    jvm.addAll(
        List.of(
            "-Djmh.executor=CUSTOM",
            "-Djmh.executor.class=" + SolveBenchmark.DeepExecutor.class.getName()));
    if (Runtime.version().feature() >= FIRST_TO_WARN_OF_UNSAFE) {
      jvm.add("--sun-misc-unsafe-memory-access=allow");
    }
    return new OptionsBuilder()
        .include(Pattern.quote(SolveBenchmark.class.getName()))
        .param("javaProblem", String.join("\n", job.javaProblem.arguments()))
        .param("config", job.config.name())
        .param("file", file.toString())
        .mode(Mode.AverageTime)
        .timeUnit(TimeUnit.MILLISECONDS)
        .forks(1)
        .warmupIterations(ITERATIONS)
        .warmupTime(ITERATION)
        .measurementIterations(ITERATIONS)
        .measurementTime(ITERATION)
        .jvmArgs(jvm.toArray(String[]::new))
        .addProfiler(GCProfiler.class)
        .shouldFailOnError(true)
        .verbosity(VerboseMode.SILENT)
        .build();
  }
}
