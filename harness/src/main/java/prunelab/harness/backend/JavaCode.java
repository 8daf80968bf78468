package prunelab.harness.backend;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import prunelab.generators.Dice;
import prunelab.harness.worker.JavaProblem;
import prunelab.harness.worker.Jvm;
import prunelab.harness.worker.Snapshot;
import prunelab.harness.worker.WorkerMain;
import prunelab.search.Config;
import prunelab.search.Run;

/**
 * Digests of the code behind the rows of a Java config. Ours is read from the sources in the jar,
 * so that the compiler and the comments make no difference, and neither does another solver's code.
 */
final class JavaCode {
  private static final Pattern TOKEN =
      Pattern.compile(
          "//.*+|(?s:/\\*.*?\\*/)|(\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'[^\\\\]'|[\\w.]++|\\S)");
  private static final Pattern CLASS = Pattern.compile("(prunelab\\.[a-z.]+\\.)?([A-Z]\\w*).*");

  // The ways in which a problem picks its solver, in tokens with spaces between them. A branch of
  // any other form counts for both solvers, so no edit is ever missed.
  private static final String IS_TUNED = "search\\.isTuned \\( \\) ";
  private static final String AND_MORE = "(?:& & [^?;{|]*)?";
  private static final String UNLESS_TUNED = "if \\( ! " + IS_TUNED + "\\) \\{ return [^;{]*; \\}";
  private static final Pattern ONLY_TUNED =
      Pattern.compile(
          String.join(
              "|",
              "(?<=return |\\( |\\w = )" + IS_TUNED + AND_MORE + "\\? [^?:;]*:",
              "if \\( " + IS_TUNED + AND_MORE + "\\) \\{(?:[^{}]++|\\{[^{}]*\\})*+\\}",
              "(" + UNLESS_TUNED + ") return [^;]*;"));
  private static final Pattern ONLY_SWITCHED =
      Pattern.compile(
          "(?<=return |Count\\.of \\( )(" + IS_TUNED + "\\? [^?:;]*:)[^;]*;|" + UNLESS_TUNED);

  private static final String WORKER = WorkerMain.class.getPackageName();

  private final JavaProblem javaProblem;
  private final List<Path> plugins;
  private final UnaryOperator<String> sources;
  private final Map<Boolean, Map<String, String>> byTuning = new ConcurrentHashMap<>();

  /** The plug-ins are as the user named them, and the problem has their copies. */
  JavaCode(JavaProblem javaProblem, List<Path> plugins) {
    this(javaProblem, plugins, JavaCode::source);
  }

  JavaCode(JavaProblem javaProblem, List<Path> plugins, UnaryOperator<String> sources) {
    this.javaProblem = javaProblem;
    this.plugins = plugins;
    this.sources = sources;
  }

  Map<String, String> of(Config config) {
    return byTuning.computeIfAbsent(config.isTuned(), this::digests);
  }

  Map<String, String> ofCases() {
    Map<String, String> code = new TreeMap<>(byTuning.computeIfAbsent(false, this::digests));
    code.keySet()
        .removeIf(
            part -> part.startsWith("the package ") && !part.contains(Dice.class.getPackageName()));
    return code;
  }

  /** By the class's full name; empty if the jar has none. */
  static String source(String name) {
    try (InputStream in = Run.class.getResourceAsStream("/" + name.replace('.', '/') + ".java")) {
      return in == null ? "" : new String(in.readAllBytes(), UTF_8);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private Map<String, String> digests(boolean tuned) {
    SortedMap<String, String> reached = new TreeMap<>();
    Stream.of(
            javaProblem.generator().getClass(),
            javaProblem.problem().getClass(),
            Run.class,
            Dice.class,
            WorkerMain.class,
            Jvm.class)
        .forEach(start -> reach(start.getName(), tuned ? ONLY_SWITCHED : ONLY_TUNED, reached));
    reached.values().removeIf(String::isEmpty);
    Map<String, String> code = new TreeMap<>();
    reached.forEach(
        (name, text) -> code.merge("the package " + packageOf(name), text, String::concat));
    code.replaceAll((name, text) -> Digests.of(text));
    for (Path copy : javaProblem.plugins()) {
      String digest = digestOfPlugin(copy);
      code.put("the plug-in " + plugins.get(0), digest);
      // This name holds even if the jar gets another.
      code.put("the code of " + javaProblem.problem().name(), digest);
    }
    return code;
  }

  private static String digestOfPlugin(Path copy) {
    try {
      StringBuilder digests = new StringBuilder();
      for (Path part : Snapshot.withLibraries(copy)) {
        digests.append(Digests.ofClasses(part));
      }
      return Digests.of(digests.toString());
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private void reach(String name, Pattern neverRun, Map<String, String> reached) {
    if (reached.containsKey(name)) {
      return;
    }
    String text =
        TOKEN
            .matcher(sources.apply(name))
            .results()
            .map(token -> token.group(1))
            .filter(Objects::nonNull)
            .collect(Collectors.joining(" "));
    if (name.equals(javaProblem.problem().getClass().getName())) {
      text = neverRun.matcher(text).replaceAll("$1");
    }
    reached.put(name, text);
    for (String token : new LinkedHashSet<>(List.of(text.split(" ")))) {
      Matcher used = CLASS.matcher(token);
      if (used.matches()) {
        String other = requireNonNullElse(used.group(1), packageOf(name) + ".") + used.group(2);
        if (bearsOnRows(name, other)) {
          reach(other, neverRun, reached);
        }
      }
    }
  }

  /** A worker knows every problem, and so do the mutations, which only hunts use. */
  private static boolean bearsOnRows(String user, String used) {
    return user.startsWith(WORKER)
        ? used.startsWith(WORKER) || used.startsWith(Run.class.getPackageName())
        : !used.equals("prunelab.generators.Mutations");
  }

  private static String packageOf(String name) {
    return name.substring(0, Math.max(0, name.lastIndexOf('.')));
  }
}
