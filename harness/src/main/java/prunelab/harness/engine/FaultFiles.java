package prunelab.harness.engine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import prunelab.harness.backend.Solver;
import prunelab.harness.judge.Blame;
import prunelab.harness.judge.Judge;
import prunelab.harness.runner.Result;
import prunelab.reports.folder.OwnFiles;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.Status;

/**
 * Tells the user of wrong and failed runs, and saves each one's input and message in the folder.
 */
final class FaultFiles {
  private static final int MOST_MESSAGES_A_CONFIG = 3;
  private static final int MOST_INPUTS_A_CONFIG = 100;
  private static final int LONGEST_FILE_NAME = 100;

  private final OwnFiles files;
  private final Map<String, Integer> counts = new ConcurrentHashMap<>();
  private final Set<String> refereesNamed = ConcurrentHashMap.newKeySet();

  FaultFiles(OwnFiles files) {
    this.files = files;
  }

  /** What the names of a config's files start with. */
  static String stem(String suite, String config) {
    String safe = (suite + "-" + config).replaceAll("[^\\w+.-]|^\\W", "_");
    return RunFolder.FAULTS + "/" + safe.substring(0, Math.min(safe.length(), LONGEST_FILE_NAME));
  }

  void add(
      Experiment experiment,
      Solver solver,
      Instances.Instance instance,
      Status status,
      String fault,
      Judge judge)
      throws IOException {
    String stem = stem(experiment.suite().name(), solver.name());
    int count = counts.merge(stem, 1, Integer::sum);
    if (count > MOST_INPUTS_A_CONFIG) {
      return;
    }
    boolean shown = count <= MOST_MESSAGES_A_CONFIG;
    String message =
        status.id()
            + ": "
            + solver.name()
            + " on "
            + instance.origin().instance()
            + ": "
            + fault
            + "\n";
    if (shown && !solver.switches().isEmpty()) {
      message += Blame.of(solver, judge).map(sentence -> "  " + sentence + "\n").orElse("");
    }
    Path input =
        save(
            stem + "-" + (instance.index() + 1),
            experiment.source().file(instance.input()),
            message);
    if (shown) {
      System.err.println(message + "  The input is " + input);
    }
  }

  /** A referee has no rows, so only this says that it is broken. Once is enough. */
  void addOfReferee(Experiment experiment, Solver solver, Instances.Instance instance, Judge judge)
      throws IOException {
    Solver referee = Judge.refereeOf(solver);
    Optional<Result> failed =
        judge.faultOf(referee).filter(result -> !experiment.solvers.contains(referee));
    if (failed.isPresent() && refereesNamed.add(stem(experiment.suite().name(), referee.name()))) {
      add(
          experiment,
          referee,
          instance,
          failed.get().status(),
          "(run only as the referee) " + failed.get().fault(),
          judge);
    }
  }

  private synchronized Path save(String wanted, byte[] input, String message) throws IOException {
    String name = wanted;
    for (int copy = 2; !isFree(name, input); copy++) {
      name = wanted + "-" + copy;
    }
    files.write(name + ".txt", message);
    return files.write(name + ".in", out -> out.write(input));
  }

  /** In a folder that has grown, another instance may have had this number before. */
  private boolean isFree(String name, byte[] input) throws IOException {
    Path file = files.directory().resolve(name + ".in");
    return files.isFree(name + ".in")
        && files.isFree(name + ".txt")
        && (!Files.exists(file) || Arrays.equals(Files.readAllBytes(file), input));
  }
}
