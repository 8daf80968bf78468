package prunelab.harness.cli;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import prunelab.generators.Catalog;
import prunelab.harness.backend.Backend;
import prunelab.harness.backend.JavaBackend;
import prunelab.harness.program.Program;
import prunelab.harness.worker.JavaProblem;
import prunelab.input.BadInputException;

/** The problem, and the variant of it. */
final class ProblemOptions {
  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "PROBLEM",
      description =
          "One of those that `prunelab list` shows. list, sweep, ablate and hunt also take a program file, FILE.toml.")
  private String name = "";

  @Option(
      names = "--option",
      paramLabel = "K=V",
      description = "An option of the problem, such as ignore-over=50.")
  private Map<String, String> options = new LinkedHashMap<>();

  boolean isGiven() {
    return !name.isEmpty();
  }

  List<JavaProblem> javaProblemOrAll() {
    return name.isEmpty()
        ? Catalog.builtIn().with(Main.plugins).generators().stream()
            .map(generator -> javaProblem(generator.problem().name()))
            .toList()
        : List.of(javaProblem());
  }

  static boolean isProgramFile(String word) {
    return word.endsWith(".toml");
  }

  boolean isProgramFile() {
    return isProgramFile(name);
  }

  Backend backend() throws IOException {
    return isProgramFile() ? program() : new JavaBackend(javaProblem());
  }

  Program program() throws IOException {
    Program program = program(name, null);
    if (!options.isEmpty() && program.host().equals(program)) {
      throw new BadInputException("--option belongs to a problem, and " + name + " names none");
    }
    return program;
  }

  /** A program file, on the cases of the host if there is one. */
  Program program(String file, @Nullable Backend host) throws IOException {
    return Program.read(Path.of(file), problem -> new JavaBackend(javaProblem(problem)), host);
  }

  JavaProblem javaProblem() {
    if (isProgramFile()) {
      throw new BadInputException(
          "this command needs a problem in Java; a program file goes with list, sweep, ablate and hunt");
    }

    return javaProblem(name);
  }

  private JavaProblem javaProblem(String problem) {
    Map<String, BigDecimal> values = new TreeMap<>();
    for (Map.Entry<String, String> option : options.entrySet()) {
      values.put(option.getKey(), Units.one("--option " + option.getKey(), option.getValue()));
    }
    return JavaProblem.named(problem, values, Main.plugins);
  }
}
