package prunelab.harness.spec;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import prunelab.generators.Catalog;
import prunelab.harness.backend.Backend;
import prunelab.harness.backend.JavaBackend;
import prunelab.harness.program.Program;
import prunelab.harness.worker.JavaProblem;
import prunelab.input.BadInputException;

/**
 * A problem or a program file, and the variant of it.
 *
 * @param name empty if none is named
 * @param plugins the user's jars with further problems
 */
public record ProblemChoice(String name, Map<String, String> options, List<Path> plugins) {
  public boolean isGiven() {
    return !name.isEmpty();
  }

  public List<JavaProblem> javaProblemOrAll() {
    return name.isEmpty()
        ? Catalog.builtIn().with(plugins).generators().stream()
            .map(generator -> javaProblem(generator.problem().name()))
            .toList()
        : List.of(javaProblem());
  }

  public static boolean isProgramFile(String word) {
    return word.endsWith(".toml");
  }

  public boolean isProgramFile() {
    return isProgramFile(name);
  }

  public Backend backend() throws IOException {
    return isProgramFile() ? program() : new JavaBackend(javaProblem());
  }

  public Program program() throws IOException {
    Program program = program(name, null);
    if (!options.isEmpty() && program.host().isEmpty()) {
      throw new BadInputException("--option belongs to a problem, and " + name + " names none");
    }
    return program;
  }

  /** A program file, on the cases of the host if there is one. */
  public Program program(String file, @Nullable Backend host) throws IOException {
    return Program.read(Path.of(file), problem -> new JavaBackend(javaProblem(problem)), host);
  }

  public JavaProblem javaProblem() {
    if (isProgramFile()) {
      throw new BadInputException(
          "this command needs a problem in Java; a program file goes with list, sweep, ablate, compare, hunt, tree and generate --instance");
    }

    return javaProblem(name);
  }

  private JavaProblem javaProblem(String problem) {
    Map<String, BigDecimal> values = new TreeMap<>();
    for (Map.Entry<String, String> option : options.entrySet()) {
      values.put(option.getKey(), Units.one("--option " + option.getKey(), option.getValue()));
    }
    return JavaProblem.named(problem, values, plugins);
  }
}
