package prunelab.harness.backend;

import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import prunelab.harness.runner.Case;
import prunelab.harness.runner.Result;
import prunelab.harness.runner.Runner;
import prunelab.search.Config;
import prunelab.search.Limits;
import prunelab.search.Switchboard;

/** What a command measures: a Java problem, or a user's program. */
public interface Backend {
  Description description();

  /** Where its cases come from. */
  Source source();

  /** The problem or the program file on whose cases it runs, if they are not its own. */
  Optional<Backend> host();

  /** The shell command of a config, or null for a search in Java. */
  @Nullable String command(Config config);

  /** Does what must come before a config is timed, such as building it. */
  default void prepare(Config config) {}

  /** Finds the parts of its code that differ with every build, and leaves them out from now on. */
  default void leaveOutUnsteadyCode(Config config) {}

  /** A digest of each part of the code that makes a config's rows, by a name that users know. */
  Map<String, String> code(Config config);

  Runner runner(Runner.Setup setup);

  /** Holds an output against one that stands for the right one, where it has a checker for that. */
  default Result check(Case input, Result suspect, Result standard, Limits limits) {
    return suspect;
  }

  default boolean can(Ability ability) {
    return description().abilities().contains(ability);
  }

  default Switchboard switchboard() {
    return description().switchboard();
  }

  default Solver solver(String config) {
    return new Solver(this, switchboard().config(config));
  }

  /** Its host's host, and so on, or else itself. */
  default Backend root() {
    return host().map(Backend::root).orElse(this);
  }
}
