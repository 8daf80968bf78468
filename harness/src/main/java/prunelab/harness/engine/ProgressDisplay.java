package prunelab.harness.engine;

import java.util.function.LongSupplier;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import prunelab.harness.runner.Heartbeat;
import prunelab.reports.text.Magnitudes;
import prunelab.reports.text.Plural;

/** Shows how far a sweep is: as a bar on a terminal, and else as a line now and then. */
final class ProgressDisplay implements AutoCloseable {
  private final LongSupplier open;
  private final long openAtStart;
  private final long started = System.nanoTime();
  private final @Nullable ProgressBar bar;
  private final @Nullable Heartbeat lines;

  ProgressDisplay(LongSupplier open) {
    this.open = open;
    openAtStart = open.getAsLong();
    bar =
        Terminal.showsErrors()
            ? new ProgressBarBuilder()
                .setTaskName("runs")
                .setInitialMax(openAtStart)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(500)
                .build()
            : null;
    lines =
        bar == null
            ? new Heartbeat(
                () -> done() + " of " + Plural.of(openAtStart, "run") + " done" + timeLeft())
            : null;
  }

  private String timeLeft() {
    // The first runs say little of the others.
    return 4 * done() < openAtStart
        ? ""
        : ", and about "
            + Magnitudes.time(
                Math.max(
                    1000,
                    (System.nanoTime() - started)
                        / 1e6
                        * (double) open.getAsLong()
                        / (double) done()))
            + " left at this pace";
  }

  private long done() {
    return openAtStart - open.getAsLong();
  }

  void update() {
    if (bar != null) {
      bar.stepTo(done());
    }
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.close();
    }
    if (lines != null) {
      lines.close();
    }
  }
}
