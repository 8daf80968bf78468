package prunelab.harness.target;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import prunelab.harness.runner.Runner;
import prunelab.search.Config;
import prunelab.search.Switchboard;

/** What a command measures: a Java problem, or a user's program. */
public interface Target {
  /** Its techniques, and the configs that have names. */
  Switchboard switchboard();

  /** Where its cases come from. */
  Source source();

  /** The counters that get a column even before a run has counted them. */
  List<String> counters();

  /** The target whose configs say what is right: this one, or the problem that a program solves. */
  Target authority();

  /** Whether each of its answers has come with a witness that passed a checker. */
  boolean provesAnswers();

  /** The shell command of a config, or null for a search in Java. */
  @Nullable String command(Config config);

  /** A digest of each part of the code that makes a config's rows, by a name that users know. */
  Map<String, String> code(Config config);

  Runner runner(Runner.Setup setup);

  default Solver solver(String config) {
    return new Solver(this, switchboard().config(config));
  }
}
