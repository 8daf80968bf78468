package prunelab.harness.worker;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import prunelab.generators.Catalog;
import prunelab.generators.Generator;
import prunelab.input.Settings;
import prunelab.search.Problem;
import prunelab.search.Solution;

/** A Java problem with its options set, in a form that another JVM can be told. */
public record JavaProblem(
    Generator<?> generator, Map<String, BigDecimal> options, List<Path> plugins) {
  /** A built-in problem. */
  public static JavaProblem named(String problem, Map<String, BigDecimal> options) {
    return named(problem, options, List.of());
  }

  /** A problem that may come from one of the user's jars. It keeps only the jar that it needs. */
  public static JavaProblem named(
      String problem, Map<String, BigDecimal> options, List<Path> plugins) {
    if (plugins.isEmpty()) {
      return new JavaProblem(Catalog.builtIn(problem), new TreeMap<>(options), plugins);
    }
    Generator<?> generator = Catalog.builtIn().with(plugins).find(problem);
    List<Path> needed =
        plugins.stream()
            .filter(
                jar ->
                    new Catalog(List.of())
                        .with(List.of(jar)).generators().stream()
                            .anyMatch(other -> other.problem().name().equals(problem)))
            .toList();
    return new JavaProblem(generator, new TreeMap<>(options), needed);
  }

  /** The same from a private copy of its plug-in, which the user may then build anew. */
  public JavaProblem frozen() throws IOException {
    Snapshot.classPath();
    return plugins.isEmpty()
        ? this
        : named(generator.problem().name(), options, List.of(Snapshot.of(plugins.get(0))));
  }

  /** The problem, or an error if it has no such options. */
  public Problem<?, ?> problem() {
    return withOptions(generator.problem());
  }

  /** The same, for a caller that knows the type of the generator's instances. */
  public <I, S extends Solution> Problem<I, S> withOptions(Problem<I, S> problem) {
    return problem.with(Settings.of("option", problem.options(), options));
  }

  /** The same as words of a command line. */
  public List<String> arguments() {
    List<String> words =
        new ArrayList<>(List.of(generator.problem().name(), Integer.toString(plugins.size())));
    plugins.forEach(jar -> words.add(jar.toString()));
    options.forEach((name, value) -> words.addAll(List.of(name, value.toString())));
    return words;
  }

  /** The reverse of {@link #arguments}. */
  public static JavaProblem parse(List<String> words) {
    int firstOption = 2 + Integer.parseInt(words.get(1));
    Map<String, BigDecimal> options = new TreeMap<>();
    for (int i = firstOption; i < words.size(); i += 2) {
      options.put(words.get(i), new BigDecimal(words.get(i + 1)));
    }
    return named(
        words.get(0), options, words.subList(2, firstOption).stream().map(Path::of).toList());
  }
}
