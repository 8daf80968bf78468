package prunelab.harness.runner;

import java.util.List;
import java.util.Map;

/**
 * The variables that would change a JVM of ours. The launcher sets the user's values aside, and a
 * user's program gets them back.
 */
public final class Environment {
  private static final List<String> JVM_OPTIONS =
      List.of("_JAVA_OPTIONS", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS");
  private static final String SET_ASIDE = "PRUNELAB_USERS_";

  private Environment() {}

  /** For a JVM of ours, whose heap, collector and output must be as we say. */
  public static ProcessBuilder forOurJvm(List<String> command) {
    ProcessBuilder builder = new ProcessBuilder(command);
    JVM_OPTIONS.forEach(builder.environment()::remove);
    return builder;
  }

  /** The same, as a line of a shell script. */
  public static String unsetInScript() {
    return "unset " + String.join(" ", JVM_OPTIONS) + "\n";
  }

  /** For a user's program, which gets what the user's own shell had. */
  public static ProcessBuilder forUser(List<String> command) {
    ProcessBuilder builder = new ProcessBuilder(command);
    Map<String, String> variables = builder.environment();
    System.getenv()
        .forEach(
            (name, value) -> {
              if (name.startsWith(SET_ASIDE)) {
                variables.remove(name);
                variables.compute(
                    name.substring(SET_ASIDE.length()),
                    (original, ours) -> value.isEmpty() ? null : value);
              }
            });
    return builder;
  }
}
