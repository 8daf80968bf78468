package prunelab.harness.sweep;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import prunelab.harness.worker.Result;
import prunelab.reports.folder.ResultsWriter;
import prunelab.reports.folder.Row;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.Suite;

/**
 * Where finished runs go: a row in the folder, the ledger and the progress bar, and for a fault its
 * input.
 */
final class Recorder implements AutoCloseable {
  private static final int MOST_MESSAGES_A_CONFIG = 3;
  private static final int MOST_INPUTS_A_CONFIG = 100;
  private static final int LONGEST_FILE_NAME = 100;

  private final RunFolder folder;
  private final ResultsWriter rows;
  private final Ledger ledger;
  private final long openAtStart;
  private final @Nullable ProgressBar bar;
  private final Map<String, Integer> faults = new HashMap<>();

  Recorder(RunFolder folder, List<String> cuttingTechniques, Ledger ledger) throws IOException {
    this.folder = folder;
    this.ledger = ledger;
    rows = folder.append(cuttingTechniques);
    openAtStart = ledger.open();
    bar =
        Terminal.showsErrors()
            ? new ProgressBarBuilder()
                .setTaskName("runs")
                .setInitialMax(openAtStart)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(500)
                .build()
            : null;
  }

  synchronized void record(
      Experiment experiment, String config, Trial trial, int repeat, Result result)
      throws IOException {
    Suite suite = experiment.suite();
    Result.Cost cost = result.cost();
    Row row =
        new Row(
            suite.name(),
            suite.problem(),
            config,
            trial.instance.origin(),
            repeat,
            result.status(),
            result.answer(),
            cost == null ? null : cost.nodes(),
            result.wallMs(),
            cost == null ? null : cost.cpuMs(),
            cost == null ? null : cost.readMs(),
            suite.method().timeLimitMs(),
            suite.method().nodeLimit(),
            cost == null ? Map.of() : cost.cuts());
    if (result.status().failed()) {
      saveFault(experiment, row, trial, result.fault());
    }
    rows.write(row);
    ledger.book(row);
    if (bar != null) {
      bar.stepTo(openAtStart - ledger.open());
    }
  }

  private void saveFault(Experiment experiment, Row row, Trial trial, String fault)
      throws IOException {
    int count = faults.merge(row.config(), 1, Integer::sum);
    if (count > MOST_INPUTS_A_CONFIG) {
      return;
    }
    String config = (row.suite() + "-" + row.config()).replaceAll("[^\\w+.-]", "_");
    String name =
        config.substring(0, Math.min(config.length(), LONGEST_FILE_NAME))
            + "-"
            + (trial.index + 1)
            + ".in";
    Path file = Files.createDirectories(folder.faults()).resolve(name);
    Files.writeString(file, experiment.subject.problem().framing().file(trial.instance.text()));
    if (count <= MOST_MESSAGES_A_CONFIG) {
      System.err.println(
          row.status().id()
              + ": "
              + row.config()
              + " on "
              + row.origin().instance()
              + ": "
              + fault
              + " (the input is "
              + file
              + ")");
    }
  }

  @Override
  public void close() throws IOException {
    if (bar != null) {
      bar.close();
    }
    rows.close();
  }
}
