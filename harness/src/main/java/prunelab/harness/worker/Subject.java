package prunelab.harness.worker;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import prunelab.generators.Catalog;
import prunelab.generators.Generator;
import prunelab.input.Settings;
import prunelab.search.Problem;

/** A problem with its options set, in a form that another JVM can be told. */
public record Subject(Generator<?> generator, Map<String, Long> options) {
  public static Subject named(String problem, Map<String, Long> options) {
    return new Subject(Catalog.builtIn().find(problem), new TreeMap<>(options));
  }

  /** The problem, or an error if it has no such options. */
  public Problem<?, ?> problem() {
    Problem<?, ?> problem = generator.problem();
    return problem.with(Settings.of("option", problem.options(), options));
  }

  /** The subject as words of a command line. */
  public List<String> arguments() {
    List<String> words = new ArrayList<>(List.of(generator.problem().name()));
    options.forEach((name, value) -> words.addAll(List.of(name, value.toString())));
    return words;
  }

  /** The reverse of {@link #arguments}. */
  public static Subject parse(List<String> words) {
    Map<String, Long> options = new TreeMap<>();
    for (int i = 1; i < words.size(); i += 2) {
      options.put(words.get(i), Long.valueOf(words.get(i + 1)));
    }
    return named(words.get(0), options);
  }
}
