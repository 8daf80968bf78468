package prunelab.harness.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;
import prunelab.harness.worker.JavaProblem;
import prunelab.input.Cases;
import prunelab.search.Config;
import prunelab.search.DeepThread;
import prunelab.search.Limits;
import prunelab.search.Pin;
import prunelab.search.Problem;
import prunelab.search.Run;

/** The inside of a JMH fork. One operation solves each case of a file once. */
@State(Scope.Benchmark)
public class SolveBenchmark {
  /** {@link JavaProblem#arguments}, one on each line. */
  @Param("")
  public String javaProblem = "";

  @Param("")
  public String config = "";

  @Param("")
  public String file = "";

  private List<Supplier<Run<?>>> runs = List.of();

  @Setup
  public void load() throws IOException {
    runs = runs(JavaProblem.parse(javaProblem.lines().toList()).problem());
  }

  private <I> List<Supplier<Run<?>>> runs(Problem<I, ?> problem) throws IOException {
    Config pinned = problem.switchboard().config(config);
    Pin.to(pinned);
    return Cases.all(problem, Files.readString(Path.of(file))).stream()
        .<Supplier<Run<?>>>map(instance -> () -> Run.of(problem, instance, pinned, Limits.NONE))
        .toList();
  }

  @Benchmark
  public void solve(Blackhole sink) {
    for (Supplier<Run<?>> run : runs) {
      sink.consume(run.get());
    }
  }

  /**
   * Gives JMH deep threads, on which a run starts without a hop. JMH fixes the constructor's shape.
   */
  public static final class DeepExecutor extends ThreadPoolExecutor {
    public DeepExecutor(int threads, String name) {
      super(threads, threads, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), DeepThread::new);
    }
  }
}
