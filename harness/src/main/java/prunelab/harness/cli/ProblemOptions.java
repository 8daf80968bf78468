package prunelab.harness.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import prunelab.harness.worker.Subject;

/** The problem, and the variant of it. */
final class ProblemOptions {
  @Parameters(
      index = "0",
      paramLabel = "PROBLEM",
      description = "One of those that `prunelab list` shows.")
  private String name = "";

  @Option(
      names = "--option",
      paramLabel = "K=V",
      description = "An option of the problem, such as ignore-over=50.")
  private Map<String, String> options = new LinkedHashMap<>();

  Subject subject() {
    Map<String, Long> values = new TreeMap<>();
    for (Map.Entry<String, String> option : options.entrySet()) {
      values.put(option.getKey(), Units.one("--option " + option.getKey(), option.getValue()));
    }
    return Subject.named(name, values);
  }
}
