package prunelab.harness.sweep;

import java.util.List;
import java.util.stream.Stream;
import prunelab.harness.worker.Subject;
import prunelab.input.BadInputException;
import prunelab.reports.folder.Suite;
import prunelab.search.Config;
import prunelab.search.Limits;
import prunelab.search.Switchboard;

/** A suite that is ready to run: its names are resolved, and its files are read. */
public final class Experiment {
  /** Keeps a run's number an {@code int}, and the record of finished runs a few megabytes. */
  static final int MAX_RUNS = 100_000_000;

  final Subject subject;
  final List<Config> configs;
  final Instances instances;
  private final Suite suite;

  public Experiment(
      String name,
      Subject subject,
      List<Config> configs,
      Instances instances,
      Suite.Method method) {
    this.subject = subject;
    this.configs = configs;
    this.instances = instances;
    suite =
        new Suite(
            name,
            subject.problem().name(),
            subject.options(),
            configs.stream().map(this::entrant).toList(),
            instances.batches,
            instances.inputs,
            method);
    if (runs() > MAX_RUNS) {
      throw new BadInputException(
          "expected at most " + MAX_RUNS + " runs in a sweep, found " + runs());
    }
  }

  /** The description that {@code run.json} keeps. */
  public Suite suite() {
    return suite;
  }

  /** The number of runs if none hits a limit. */
  long runs() {
    return (long) instances.count() * configs.size() * suite.method().repeats();
  }

  Limits limits() {
    Double millis = suite.method().timeLimitMs();
    Long nodes = suite.method().nodeLimit();
    return new Limits(
        nodes == null ? Limits.UNLIMITED : nodes,
        millis == null ? Limits.UNLIMITED : Math.round(millis * 1e6));
  }

  /** The techniques that need a column for their cuts. */
  Stream<String> cuttingTechniques() {
    return switchboard().switches().stream()
        .filter(Switchboard.Switch::cuts)
        .map(entry -> entry.technique().id());
  }

  Switchboard switchboard() {
    return subject.generator().problem().switchboard();
  }

  private Suite.Entrant entrant(Config config) {
    List<String> techniques =
        switchboard().switchesOf(config).stream().map(entry -> entry.technique().id()).toList();
    Config twin = configs.stream().filter(config::sameSearchAs).findFirst().orElseThrow();
    return new Suite.Entrant(
        config.name(), config.summary(), techniques, twin.equals(config) ? null : twin.name());
  }
}
