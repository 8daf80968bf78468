package prunelab.harness.cli;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import prunelab.generators.Catalog;
import prunelab.harness.target.JavaTarget;
import prunelab.harness.worker.Subject;

/** The problem, and the variant of it. */
final class ProblemOptions {
  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "PROBLEM",
      description = "One of those that `prunelab list` shows.")
  private String name = "";

  @Option(
      names = "--option",
      paramLabel = "K=V",
      description = "An option of the problem, such as ignore-over=50.")
  private Map<String, String> options = new LinkedHashMap<>();

  boolean isGiven() {
    return !name.isEmpty();
  }

  List<Subject> subjectOrAll() {
    return name.isEmpty()
        ? Catalog.builtIn().with(Main.plugins).generators().stream()
            .map(generator -> subject(generator.problem().name()))
            .toList()
        : List.of(subject());
  }

  JavaTarget target() throws IOException {
    return new JavaTarget(subject());
  }

  Subject subject() {
    return subject(name);
  }

  private Subject subject(String problem) {
    Map<String, BigDecimal> values = new TreeMap<>();
    for (Map.Entry<String, String> option : options.entrySet()) {
      values.put(option.getKey(), Units.one("--option " + option.getKey(), option.getValue()));
    }
    return Subject.named(problem, values, Main.plugins);
  }
}
