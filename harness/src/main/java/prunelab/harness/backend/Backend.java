package prunelab.harness.backend;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import prunelab.generators.Generator;
import prunelab.harness.runner.Case;
import prunelab.harness.runner.Result;
import prunelab.harness.runner.Runner;
import prunelab.reports.folder.Rule;
import prunelab.search.Config;
import prunelab.search.Limits;
import prunelab.search.Switchboard;

/** What a command measures: a Java problem, or a user's program. */
public interface Backend {
  /** The name of a sweep's suite. */
  String name();

  /** Its techniques, and the configs that have names. */
  Switchboard switchboard();

  /** Its techniques in words. */
  default List<Rule> rules() {
    return switchboard().switches().stream()
        .map(entry -> new Rule(entry.technique().id(), entry.summary(), ""))
        .toList();
  }

  /** Where its cases come from. */
  Source source();

  /** What a sweep runs where the user says nothing. */
  Generator.Defaults defaults();

  /** The counters that get a column even before a run has counted them. */
  List<String> counters();

  /**
   * The backend whose configs say what is right: this one, or the problem that a program solves.
   */
  Backend host();

  /** Whether each of its answers has come with a witness that passed a checker. */
  boolean provesAnswers();

  boolean sameAnswer(String one, String other);

  /** How far the numbers of equal answers may differ; null for the usual. */
  default @Nullable Double tolerance() {
    return null;
  }

  /** Those of its counters that are no cost. */
  default List<String> higherIsBetter() {
    return List.of();
  }

  /** Whether each config has a build of its own. */
  default boolean buildsEachConfig() {
    return false;
  }

  /** Whether each run is a process, which takes time to start and knows no node limit. */
  boolean isProcess();

  /** The shell command of a config, or null for a search in Java. */
  @Nullable String command(Config config);

  /** A digest of each part of the code that makes a config's rows, by a name that users know. */
  Map<String, String> code(Config config);

  /** Does what must come before a config is timed, such as building it. */
  default void prepare(Config config) {}

  Runner runner(Runner.Setup setup);

  /** All that a config prints for a case, if it finishes within the limits. */
  Optional<String> output(Config config, Case input, Limits limits);

  /** Whether a first run that ends so shows that no other could do better. */
  default boolean isUnusable(Result first) {
    return false;
  }

  default Solver solver(String config) {
    return new Solver(this, switchboard().config(config));
  }
}
