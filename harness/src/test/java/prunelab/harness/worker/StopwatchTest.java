package prunelab.harness.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import prunelab.input.Framing;
import prunelab.input.Tokens;
import prunelab.search.Config;
import prunelab.search.Count;
import prunelab.search.DeepThread;
import prunelab.search.End;
import prunelab.search.Jobs;
import prunelab.search.Limits;
import prunelab.search.Problem;
import prunelab.search.Search;
import prunelab.search.Switchboard;

/**
 * The work is a spin on the thread's own CPU clock, so its cost is known however busy the machine
 * is.
 */
@DisabledOnOs(OS.WINDOWS)
class StopwatchTest {
  private static final Config PLAIN = new Config("plain", "", 0);
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  /** An instance is what its search does. */
  private static final class Known implements Problem<Consumer<Search>, Count> {
    @Override
    public String name() {
      return "known";
    }

    @Override
    public String summary() {
      return "";
    }

    @Override
    public Switchboard switchboard() {
      return Switchboard.builder().build();
    }

    @Override
    public Framing framing() {
      return Framing.END_OF_FILE;
    }

    @Override
    public Consumer<Search> read(Tokens in) {
      throw new UnsupportedOperationException();
    }

    @Override
    public String write(Consumer<Search> work) {
      throw new UnsupportedOperationException();
    }

    @Override
    public int size(Consumer<Search> work) {
      return 1;
    }

    @Override
    public Count solve(Consumer<Search> work, Search search) {
      work.accept(search);
      return Count.of(1);
    }
  }

  private static void spin(double millis, Runnable step) {
    long end = THREADS.getCurrentThreadCpuTime() + (long) (millis * 1e6);
    while (THREADS.getCurrentThreadCpuTime() < end) {
      step.run();
    }
  }

  private static void sleep(long millis) {
    new CompletableFuture<>().completeOnTimeout(0, millis, TimeUnit.MILLISECONDS).join();
  }

  private static Stopwatch.Timed<Count> measure(Limits limits, Consumer<Search> work) {
    return DeepThread.call(() -> new Stopwatch<>(new Known()).measure(work, PLAIN, limits));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.1, 0.6, 5, 15})
  void findsTheCostOfKnownWork(double millis) {
    assertThat(measure(Limits.NONE, search -> spin(millis, search::enter)).cpuMs())
        .isBetween(0.99 * millis, 1.5 * millis);
  }

  @Test
  void waitingIsNeitherTimeNorATimeOut() {
    Limits limits = Limits.ofTime(Duration.ofMillis(100));
    Stopwatch.Timed<Count> timed =
        measure(
            limits,
            search -> {
              sleep(250);
              spin(5, () -> search.work(1 << 20));
            });
    assertThat(timed.end(limits)).isEqualTo(End.SOLVED);
    assertThat(timed.wallMs()).isGreaterThan(250);
    assertThat(timed.cpuMs()).isBetween(4.9, 100.0);
  }

  @Test
  void aRunIsStoppedOnceItHasHadItsTime() {
    Limits limits = Limits.ofTime(Duration.ofMillis(30));
    Stopwatch.Timed<Count> timed = measure(limits, search -> spin(20_000, search::enter));
    assertThat(timed.end(limits)).isEqualTo(End.TIME_LIMIT);
    assertThat(timed.cpuMs()).isBetween(30.0, 1000.0);
  }

  @Test
  void threadsAddUp() {
    Limits limits = Limits.ofTime(Duration.ofMillis(100));
    Stopwatch.Timed<Count> timed =
        measure(limits, search -> Jobs.run(2, () -> spin(200, () -> {})));
    assertThat(timed.cpuMs()).isGreaterThan(300);
    assertThat(timed.end(limits)).isEqualTo(End.TIME_LIMIT);
  }

  @Test
  void findsTheMemoryOfAKnownTable() {
    long[][] table = new long[1][];
    assertThat(measure(Limits.NONE, search -> table[0] = new long[1 << 20]).peakBytes())
        .isBetween(8L << 20, 9L << 20);
  }
}
