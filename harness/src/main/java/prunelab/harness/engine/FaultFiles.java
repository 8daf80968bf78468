package prunelab.harness.engine;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import prunelab.harness.backend.Solver;
import prunelab.harness.backend.Source;
import prunelab.harness.judge.Blame;
import prunelab.harness.judge.Judge;
import prunelab.harness.runner.Case;
import prunelab.harness.runner.Result;
import prunelab.harness.runner.Stamp;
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

  /** The judge has heard the result, and finds the rule behind it. */
  void add(
      Experiment experiment,
      Solver solver,
      Instances.Instance instance,
      Result result,
      Judge judge) {
    String stem = stem(experiment.name(), solver.name());
    int count = counts.merge(stem, 1, Integer::sum);
    if (count > MOST_INPUTS_A_CONFIG) {
      return;
    }
    boolean shown = count <= MOST_MESSAGES_A_CONFIG;
    String message =
        (result.status().failed() ? result.status().id() : result.evidence().id())
            + ": "
            + solver.name()
            + " on "
            + instance.origin().instance()
            + ": "
            + result.fault()
            + "\n";
    boolean checkerFailed = result.status() == Status.ERROR && !result.output().isEmpty();
    if (shown && result.status().failed() && !checkerFailed && !solver.switches().isEmpty()) {
      message += Blame.of(solver, judge).map(sentence -> "  " + sentence + "\n").orElse("");
    }
    try {
      Path input =
          save(
              stem + "-" + (instance.index() + 1),
              suffixOf(instance.input(), experiment.source()),
              experiment.source().file(instance.input()),
              message);
      if (shown) {
        System.err.println(message + "  The input is " + input);
      }
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** Many a solver tells a format by it. The message has {@code .txt}. */
  private static String suffixOf(Case input, Source source) {
    Stamp file = input.file();
    String suffix =
        file == null
            ? source.suffix()
            : String.valueOf(file.file().getFileName())
                .replaceFirst("^.*?((\\.\\p{Alpha}\\w*)*)$", "$1");
    return suffix.isEmpty() || suffix.equalsIgnoreCase(".txt") ? ".in" + suffix : suffix;
  }

  /** A referee has no rows, so only this says that it is broken. Once is enough. */
  void addOfReferee(
      Experiment experiment,
      Solver referee,
      Instances.Instance instance,
      Result result,
      Judge judge) {
    if (result.status().failed()
        && !experiment.solvers().contains(referee)
        && refereesNamed.add(stem(experiment.name(), referee.name()))) {
      add(
          experiment,
          referee,
          instance,
          result.judged(
              result.status(), result.evidence(), "(run only as the referee) " + result.fault()),
          judge);
    }
  }

  private synchronized Path save(String wanted, String suffix, byte[] input, String message)
      throws IOException {
    String name = wanted;
    for (int copy = 2; !isFree(name, suffix, input); copy++) {
      name = wanted + "-" + copy;
    }
    files.write(name + ".txt", message);
    return files.write(name + suffix, out -> out.write(input));
  }

  /** In a folder that has grown, another instance may have had this number before. */
  private boolean isFree(String name, String suffix, byte[] input) throws IOException {
    Path file = files.directory().resolve(name + suffix);
    return files.isFree(name + suffix)
        && files.isFree(name + ".txt")
        && (!Files.exists(file) || Arrays.equals(Files.readAllBytes(file), input));
  }
}
