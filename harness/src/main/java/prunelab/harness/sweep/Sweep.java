package prunelab.harness.sweep;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;
import prunelab.input.BadInputException;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.RunInfo;
import prunelab.reports.folder.Suite;

/** Runs experiments into a folder. */
public final class Sweep {
  /** Each timed config keeps a JVM alive through a pass, so a longer list is split. */
  private static final int MOST_CONFIGS_IN_A_PASS = 16;

  private Sweep() {}

  /** Returns whether every run was free of faults. */
  public static boolean run(List<Experiment> experiments, RunInfo info, RunFolder folder, int jobs)
      throws IOException {
    if (Files.exists(folder.results())) {
      throw new BadInputException(
          folder.directory() + " holds results already; name another folder");
    }
    folder.writeInfo(info);
    List<String> cutColumns =
        experiments.stream().flatMap(Experiment::cuttingTechniques).distinct().toList();
    try (Recorder recorder =
        new Recorder(
            folder.append(cutColumns), experiments.stream().mapToLong(Experiment::runs).sum())) {
      for (Experiment experiment : experiments) {
        run(experiment, new Ledger(experiment), recorder, jobs);
      }
      return !recorder.sawFault();
    }
  }

  private static void run(Experiment experiment, Ledger ledger, Recorder recorder, int jobs) {
    Suite.Method method = experiment.suite().method();
    int configs = experiment.configs.size();
    int width = method.nodesOnly() ? configs : MOST_CONFIGS_IN_A_PASS;
    for (int repeat = 1; repeat <= method.repeats(); repeat++) {
      for (int first = 0; first < configs; first += width) {
        List<Integer> group =
            IntStream.range(first, Math.min(configs, first + width)).boxed().toList();
        new Pass(experiment, group, repeat, ledger, recorder).run(jobs);
      }
    }
  }
}
