package prunelab.harness.runner;

import java.util.List;
import org.jspecify.annotations.Nullable;
import prunelab.estimate.Estimate;
import prunelab.search.Config;
import prunelab.search.Limits;

/** Runs the configs of one backend, a case at a time. Threads may share one. */
public interface Runner extends AutoCloseable {
  /**
   * How runs are measured.
   *
   * @param repeat from 1, or {@link #ANY_REPEAT}
   * @param warmUp the cases to warm up on; with none, runs are cold and only their counts matter
   * @param outputs where a program's runs are kept, if they are
   */
  record Setup(long memoryBytes, int repeat, List<Case> warmUp, @Nullable Outputs outputs) {
    /** For a hunt, which gives each case one of the seeds that a sweep has by default. */
    public static final int ANY_REPEAT = 0;

    public static final int DEFAULT_REPEATS = 3;

    public int seedFor(Case input) {
      return repeat == ANY_REPEAT
          ? 1 + Math.floorMod(input.text().hashCode(), DEFAULT_REPEATS)
          : repeat;
    }

    public static Setup counting(long memoryBytes) {
      return new Setup(memoryBytes, 1, List.of(), null);
    }
  }

  /**
   * A solved result is {@code PENDING} until a judge has held it against the others of its case.
   */
  Result run(Config config, Case input, Limits limits);

  /** The nodes that the run would count by its end. An effort of 1 takes about a second. */
  default Estimate estimate(Config config, Case input, double effort) {
    return Estimate.none("it is a program, whose search we cannot steer");
  }

  /** Ends all runs, also those that are under way. */
  @Override
  void close();
}
