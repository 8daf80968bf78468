package prunelab.harness.sweep;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;
import prunelab.reports.folder.BadFolderException;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.RunInfo;
import prunelab.reports.folder.Shell;
import prunelab.reports.folder.Suite;

/** Runs experiments into a folder, or goes on where an earlier attempt at the same plan ended. */
public final class Sweep {
  /** Each timed config keeps a JVM alive through a pass, so a longer list is split. */
  private static final int MOST_CONFIGS_IN_A_PASS = 16;

  private Sweep() {}

  /**
   * Runs what is left of the plan. The caller holds the folder's lock. Returns the number of
   * faults.
   */
  public static long run(List<Experiment> experiments, RunInfo info, RunFolder folder, int jobs)
      throws IOException {
    RunInfo stored = adopt(folder, info);
    Ledger ledger = Ledger.of(folder, stored);
    if (ledger.open() > 0) {
      RunInfo merged = stored.alsoOn(info.machine());
      if (!merged.equals(stored)) {
        System.err.println(
            "prunelab: "
                + folder.directory()
                + " was started on another machine or JVM, so its times are not comparable");
        folder.writeInfo(merged);
      }
    }
    List<String> cutColumns =
        experiments.stream().flatMap(Experiment::cuttingTechniques).distinct().toList();
    try (Recorder recorder = new Recorder(folder, cutColumns, ledger)) {
      for (Experiment experiment : experiments) {
        run(experiment, ledger, recorder, jobs);
      }
    }
    return ledger.faults();
  }

  private static void run(Experiment experiment, Ledger ledger, Recorder recorder, int jobs) {
    Suite.Method method = experiment.suite().method();
    int contenders = experiment.contenders.size();
    int width = method.nodesOnly() ? contenders : MOST_CONFIGS_IN_A_PASS;
    for (int repeat = 1; repeat <= method.repeats(); repeat++) {
      for (int first = 0; first < contenders; first += width) {
        List<Integer> group =
            IntStream.range(first, Math.min(contenders, first + width)).boxed().toList();
        new Pass(experiment, group, repeat, ledger, recorder).run(jobs);
      }
    }
  }

  /**
   * Makes the folder that of this plan, unless it belongs to another. Returns the folder's record.
   */
  public static RunInfo adopt(RunFolder folder, RunInfo info) throws IOException {
    RunInfo stored = folder.info().orElse(null);
    if (stored == null && !Files.exists(folder.results())) {
      folder.writeInfo(info);
      return info;
    }
    if (stored == null
        || !stored.plan().sameRunsAs(info.plan())
        || !stored.shard().equals(info.shard())) {
      String origin =
          stored == null ? "" : " (from: prunelab " + Shell.quote(stored.command()) + ")";
      throw new BadFolderException(
          folder.directory()
              + " holds the results of another plan or other input"
              + origin
              + "; name another folder");
    }
    return stored;
  }
}
