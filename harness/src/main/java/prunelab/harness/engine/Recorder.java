package prunelab.harness.engine;

import java.io.IOException;
import java.io.UncheckedIOException;
import prunelab.harness.backend.Solver;
import prunelab.harness.judge.Judge;
import prunelab.harness.runner.Result;
import prunelab.reports.folder.Ledger;
import prunelab.reports.folder.ResultsWriter;
import prunelab.reports.folder.Row;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.Suite;

/**
 * Where finished runs go: a row in the folder, the ledger and the progress, and a fault to its
 * file.
 */
final class Recorder implements AutoCloseable {
  final Ledger ledger;
  private final ResultsWriter rows;
  private final FaultFiles faults;
  private final ProgressDisplay progress;

  Recorder(RunFolder folder, Ledger ledger, FaultFiles faults) throws IOException {
    this.ledger = ledger;
    this.faults = faults;
    rows = folder.append();
    progress = new ProgressDisplay(ledger);
  }

  void record(
      Experiment experiment,
      Solver solver,
      Instances.Instance instance,
      int repeat,
      Result result,
      Judge judge) {
    Suite suite = experiment.suite();
    Row row =
        new Row(
            suite.name(),
            suite.problem(),
            solver.name(),
            instance.origin(),
            repeat,
            result.status(),
            result.answer(),
            result.cost(),
            suite.method().timeLimitMs(),
            suite.method().nodeLimit());
    try {
      if (result.status().failed()) {
        faults.add(experiment, solver, instance, result.status(), result.fault(), judge);
      }
      faults.addOfReferee(experiment, solver, instance, judge);
      rows.write(row);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    ledger.book(row);
    progress.update();
  }

  @Override
  public void close() throws IOException {
    progress.close();
    rows.close();
  }
}
