package prunelab.harness.engine;

import static java.util.stream.Collectors.groupingBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import prunelab.harness.backend.Ability;
import prunelab.harness.runner.Outputs;
import prunelab.reports.folder.Evidence;
import prunelab.reports.folder.Ledger;
import prunelab.reports.folder.OwnFiles;
import prunelab.reports.folder.ResultsWriter;
import prunelab.reports.folder.Row;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.text.Plural;

/** The steps of a sweep in an opened folder, and what they share. */
final class Work implements AutoCloseable {
  /**
   * Each timed config keeps its compiled code, or for a plug-in a JVM, through a pass, so a longer
   * list is split.
   */
  private static final int MOST_CONFIGS_IN_A_PASS = 16;

  final RunFolder folder;
  final int jobs;
  final OwnFiles files;
  final FaultFiles faults;
  final Outputs outputs;
  final Lanes lanes;

  private final Agenda agenda;
  private final ProgressDisplay progress;
  private volatile Ledger ledger;

  /** Takes and judges all open runs. */
  static Ledger round(Agenda agenda, RunFolder folder, Ledger opened, int jobs) throws IOException {
    try (Work work = new Work(agenda, folder, opened, jobs)) {
      agenda.experiments().forEach(experiment -> Preflight.run(experiment, opened, work.outputs));
      // A wrong run is not repeated, so the first repeat is judged before the others.
      for (int repeats : List.of(1, Integer.MAX_VALUE)) {
        do {
          work.run(repeats);
        } while (work.settle());
      }
      return work.ledger;
    }
  }

  private Work(Agenda agenda, RunFolder folder, Ledger ledger, int jobs) throws IOException {
    this.agenda = agenda;
    this.folder = folder;
    this.ledger = ledger;
    this.jobs = jobs;
    files = folder.files();
    faults = new FaultFiles(files);
    boolean anyProgram =
        agenda.solvers().anyMatch(solver -> !solver.can(Ability.IS_SELF_CONTAINED));
    outputs =
        new Outputs(
            anyProgram ? files.claim(Outputs.FOLDER) : folder.directory().resolve(Outputs.FOLDER));
    lanes = new Lanes(jobs, outputs);
    progress = new ProgressDisplay(() -> ledger().open());
  }

  Ledger ledger() {
    return ledger;
  }

  /** Takes the open runs of so many repeats. */
  private void run(int repeats) throws IOException {
    if (ledger.open() == 0) {
      return;
    }
    try (ResultsWriter rows = folder.append()) {
      for (Experiment experiment : agenda.experiments()) {
        int solvers = experiment.solvers().size();
        int width = experiment.method().nodesOnly() ? solvers : MOST_CONFIGS_IN_A_PASS;
        try (Referees referees = new Referees(experiment, this)) {
          for (int repeat = 1;
              repeat <= Math.min(repeats, experiment.method().repeats());
              repeat++) {
            for (int first = 0; first < solvers; first += width) {
              List<Integer> group =
                  IntStream.range(first, Math.min(solvers, first + width)).boxed().toList();
              int number = repeat;
              Pass.run(
                  shares(experiment, group, repeat).stream()
                      .map(share -> new Pass(experiment, share, number, this, referees))
                      .toList(),
                  rows);
            }
          }
        }
      }
    }
  }

  /**
   * A config warms up in each worker that it meets, so the jobs share such configs out, anew for
   * each repeat.
   */
  private Collection<List<Integer>> shares(
      Experiment experiment, List<Integer> configs, int repeat) {
    boolean warmsUp = !experiment.method().nodesOnly() && experiment.programs().isEmpty();
    List<Integer> order = new ArrayList<>(configs);
    Collections.rotate(order, repeat - 1);
    return IntStream.range(0, order.size())
        .boxed()
        .collect(
            groupingBy(
                place -> warmsUp ? place % jobs : 0,
                TreeMap::new,
                Collectors.mapping(order::get, Collectors.toList())))
        .values();
  }

  void book(Row row) {
    ledger.book(row);
    progress.update();
  }

  /**
   * Judges the pending answers. Tells whether that has acquitted a run, which then lacks repeats.
   */
  private boolean settle() throws IOException {
    if (ledger.pending() == 0) {
      return false;
    }
    Settlement settlement = new Settlement(this);
    ledger = settlement.run(agenda.experiments());
    return settlement.hasAcquitted();
  }

  @Override
  public void close() throws IOException {
    progress.close();
    if (lanes.wereDisturbed()) {
      folder.rewrite(row -> row.evidence() == Evidence.PENDING ? null : row);
    } else if (outputs.reused() > 0) {
      System.err.println(
          Plural.of(outputs.reused(), "run")
              + " read again from the kept outputs, and not started anew.");
    }
  }
}
