package prunelab.harness.backend;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import prunelab.generators.Dice;
import prunelab.harness.worker.JavaProblem;
import prunelab.harness.worker.Snapshot;
import prunelab.search.Run;

/**
 * Digests of the code behind a Java problem. Ours is read from the sources in the jar, so that the
 * compiler and the comments make no difference, and neither does another problem's code.
 */
final class JavaCode {
  private static final Pattern TOKEN =
      Pattern.compile(
          "//.*+|(?s:/\\*.*?\\*/)|(\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'[^\\\\]'|[\\w.]++|\\S)");
  private static final Pattern CLASS = Pattern.compile("(prunelab\\.[a-z.]+\\.)?([A-Z]\\w*).*");

  /** The code of each class that has been reached, by its package and its name. */
  private final Map<String, SortedMap<String, String>> reached = new TreeMap<>();

  private final Set<String> tried = new HashSet<>();

  private JavaCode() {}

  /** The plug-ins are as the user named them, and the javaProblem has their copies. */
  static Map<String, String> of(JavaProblem javaProblem, List<Path> plugins) throws IOException {
    JavaCode ours = new JavaCode();
    for (Class<?> start :
        List.of(
            javaProblem.generator().getClass(),
            javaProblem.problem().getClass(),
            Run.class,
            Dice.class)) {
      ours.reach(start.getPackageName(), start.getSimpleName());
    }
    Map<String, String> code = new TreeMap<>();
    ours.reached.forEach(
        (name, classes) -> code.put("the package " + name, Digests.of(classes.toString())));
    for (Path copy : javaProblem.plugins()) {
      StringBuilder digests = new StringBuilder();
      for (Path part : Snapshot.withLibraries(copy)) {
        digests.append(Digests.ofClasses(part));
      }
      // The second name holds even if the jar gets another.
      for (String name :
          List.of("the plug-in " + plugins.get(0), "the code of " + javaProblem.problem().name())) {
        code.put(name, Digests.of(digests.toString()));
      }
    }
    return code;
  }

  private void reach(String inPackage, String name) throws IOException {
    String resource = "/" + inPackage.replace('.', '/') + "/" + name + ".java";
    try (InputStream in = tried.add(resource) ? Run.class.getResourceAsStream(resource) : null) {
      if (in == null) {
        return;
      }
      List<String> tokens =
          TOKEN
              .matcher(new String(in.readAllBytes(), UTF_8))
              .results()
              .map(token -> token.group(1))
              .filter(Objects::nonNull)
              .toList();
      reached
          .computeIfAbsent(inPackage, first -> new TreeMap<>())
          .put(name, String.join(" ", tokens));
      for (String token : new LinkedHashSet<>(tokens)) {
        Matcher used = CLASS.matcher(token);
        if (used.matches()) {
          String prefix = used.group(1);
          reach(
              prefix == null ? inPackage : prefix.substring(0, prefix.length() - 1), used.group(2));
        }
      }
    }
  }
}
