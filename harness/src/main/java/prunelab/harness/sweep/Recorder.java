package prunelab.harness.sweep;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import prunelab.harness.worker.Result;
import prunelab.reports.folder.ResultsWriter;
import prunelab.reports.folder.Row;
import prunelab.reports.folder.Suite;

/**
 * Where finished runs go: a row in the folder, a step of the progress bar, and a message on a
 * fault.
 */
final class Recorder implements AutoCloseable {
  private static final int MOST_MESSAGES = 10;

  private final ResultsWriter rows;
  private final @Nullable ProgressBar bar;
  private int faults;

  Recorder(ResultsWriter rows, long runs) {
    this.rows = rows;
    bar =
        Terminal.showsErrors()
            ? new ProgressBarBuilder()
                .setTaskName("runs")
                .setInitialMax(runs)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(500)
                .build()
            : null;
  }

  synchronized void record(
      Suite suite, String config, Instances.Instance instance, int repeat, Result result) {
    Result.Cost cost = result.cost();
    try {
      rows.write(
          new Row(
              suite.name(),
              suite.problem(),
              config,
              instance.origin(),
              repeat,
              result.status(),
              result.answer(),
              cost == null ? null : cost.nodes(),
              result.wallMs(),
              cost == null ? null : cost.cpuMs(),
              cost == null ? null : cost.readMs(),
              suite.method().timeLimitMs(),
              suite.method().nodeLimit(),
              cost == null ? Map.of() : cost.cuts()));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    if (result.status().failed() && ++faults <= MOST_MESSAGES) {
      System.err.println(
          result.status().id()
              + ": "
              + config
              + " on "
              + instance.origin().instance()
              + ": "
              + result.fault());
    }
  }

  void advance(long runs) {
    if (bar != null) {
      bar.stepBy(runs);
    }
  }

  synchronized boolean sawFault() {
    return faults > 0;
  }

  @Override
  public void close() throws IOException {
    if (bar != null) {
      bar.close();
    }
    rows.close();
  }
}
