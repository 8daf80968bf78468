package prunelab.harness.sweep;

import java.time.Duration;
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

  /** A user's program has no judge but the referee, which therefore gets at least this long. */
  private static final Duration REFEREES_TIME = Duration.ofSeconds(30);

  final Subject subject;
  final List<Contender> contenders;
  final Instances instances;
  private final Suite suite;

  public Experiment(
      String name,
      Subject subject,
      List<Contender> contenders,
      Instances instances,
      Suite.Method method) {
    this.subject = subject;
    this.contenders = contenders;
    this.instances = instances;
    suite =
        new Suite(
            name,
            subject.problem().name(),
            subject.options(),
            contenders.stream().map(this::entrant).toList(),
            instances.batches,
            instances.inputs,
            method);
    if ((double) instances.count() * contenders.size() * method.repeats() > MAX_RUNS) {
      throw new BadInputException(
          "expected at most "
              + MAX_RUNS
              + " runs in a sweep, found "
              + instances.count()
              + " instances x "
              + contenders.size()
              + " configs x "
              + method.repeats()
              + " repeats");
    }
  }

  /** The description that {@code run.json} keeps. */
  public Suite suite() {
    return suite;
  }

  Limits limits() {
    Double millis = suite.method().timeLimitMs();
    Long nodes = suite.method().nodeLimit();
    return new Limits(
        nodes == null ? Limits.UNLIMITED : nodes,
        millis == null ? Limits.UNLIMITED : Math.round(millis * 1e6));
  }

  Limits refereeLimits() {
    boolean external = contenders.stream().anyMatch(Contender.External.class::isInstance);
    return external
        ? new Limits(Limits.UNLIMITED, Math.max(limits().nanos(), REFEREES_TIME.toNanos()))
        : limits();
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

  private Suite.Entrant entrant(Contender contender) {
    if (contender instanceof Contender.External external) {
      return new Suite.Entrant(
          external.name(), "External: " + external.command(), List.of(), null, external.command());
    }
    Config config = ((Contender.Own) contender).config();
    List<String> techniques =
        switchboard().switchesOf(config).stream().map(entry -> entry.technique().id()).toList();
    Contender twin =
        contenders.stream()
            .filter(
                other -> other instanceof Contender.Own own && own.config().sameSearchAs(config))
            .findFirst()
            .orElseThrow();
    return new Suite.Entrant(
        config.name(),
        config.summary(),
        techniques,
        twin.equals(contender) ? null : twin.name(),
        null);
  }
}
