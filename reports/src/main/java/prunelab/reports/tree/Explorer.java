package prunelab.reports.tree;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import prunelab.reports.drawing.Palette;
import prunelab.reports.folder.OwnFiles;
import prunelab.reports.folder.Rule;
import prunelab.reports.page.Templates;

/**
 * The page on which one walks through the searches. It is one file, with its data and its scripts.
 */
public final class Explorer {
  public static final String FILE = "index.html";
  private static final String D3 = "/META-INF/resources/webjars/d3/7.9.0/dist/d3.min.js";

  /** Each needs only those before it, so joined they need no imports. */
  private static final List<String> MODULES =
      List.of("walk.js", "tree-view.js", "state-view.js", "story.js", "explorer.js");

  /** The model of {@code explorer.html}. */
  private record Model(String title, String data, String d3, String script) {}

  // These are the types of types.d.ts.
  private record Data(
      Stage stage, boolean improves, List<Technique> rules, List<Search> searches) {}

  private record Technique(String id, String summary, String reason, String colour) {}

  /** Its lists go by node, with the top of the tree at 0. */
  private record Search(
      String config,
      String heading,
      long nodes,
      boolean stopped,
      int[] parent,
      int[] label,
      int[] mark,
      List<String> labels,
      List<Stage.Mark> marks,
      Map<Integer, List<String>> cuts,
      Map<Integer, String> savedBy,
      Map<Integer, Integer> twin,
      List<Integer> solutions,
      List<int[]> queue) {}

  private Explorer() {}

  /** With {@code improves}, each solution of a search is better than the one before. */
  public static Path write(
      OwnFiles files,
      String title,
      Stage stage,
      boolean improves,
      List<Trace> traces,
      List<Rule> rules)
      throws IOException {
    List<Rule> coloured = TreePicture.inUse(rules, traces);
    List<Search> searches = new ArrayList<>();
    Map<Branch, Integer> numbers = new HashMap<>();
    traces.forEach(trace -> searches.add(search(trace, numbers)));
    List<Technique> techniques =
        rules.stream()
            .map(
                rule ->
                    new Technique(
                        rule.id(),
                        rule.summary(),
                        rule.reason(),
                        String.format(
                            "#%06x", Palette.ofRule(rule.id(), coloured).getRGB() & 0xffffff)))
            .toList();
    // Escaped, a name cannot end the script element that holds it.
    String data =
        new ObjectMapper()
            .writeValueAsString(new Data(stage, improves, techniques, searches))
            .replace("<", "\\u003c");
    StringBuilder script = new StringBuilder();
    for (String module : MODULES) {
      script.append(read(module).replaceAll("(?m)^import .*|^export ", ""));
    }
    return files.write(
        FILE, Templates.fill("explorer.html", new Model(title, data, read(D3), script.toString())));
  }

  private static Search search(Trace trace, Map<Branch, Integer> numbers) {
    List<Branch> nodes = Stream.concat(Stream.of(trace.root()), trace.visits().stream()).toList();
    IntStream.range(0, nodes.size()).forEach(node -> numbers.put(nodes.get(node), node));
    Map<String, Integer> labels = new LinkedHashMap<>();
    Map<Stage.Mark, Integer> marks = new LinkedHashMap<>();
    int[] parent = new int[nodes.size()];
    Map<Integer, List<String>> cuts = new TreeMap<>();
    Map<Integer, String> savedBy = new TreeMap<>();
    Map<Integer, Integer> twin = new TreeMap<>();
    for (int node = 0; node < parent.length; node++) {
      Branch branch = nodes.get(node);
      for (Branch child : branch.children) {
        parent[requireNonNull(numbers.get(child))] = node;
      }
      if (!branch.cuts.isEmpty()) {
        cuts.put(node, branch.cuts);
      }
      if (!branch.savedBy.isEmpty()) {
        savedBy.put(node, branch.savedBy);
      }
      if (branch.twin != null) {
        twin.put(node, requireNonNull(numbers.get(branch.twin)));
      }
    }
    int[] label = nodes.stream().mapToInt(branch -> indexOf(branch.label, labels)).toArray();
    int[] mark = nodes.stream().mapToInt(branch -> indexOf(branch.mark, marks)).toArray();
    List<int[]> queue =
        trace.queue().stream()
            .map(waiting -> new int[] {indexOf(waiting.mark, marks), waiting.from, waiting.until})
            .toList();
    List<Integer> solutions =
        IntStream.range(0, parent.length)
            .filter(node -> nodes.get(node).isSolution)
            .boxed()
            .toList();
    return new Search(
        trace.config(),
        TreePicture.heading(trace),
        trace.nodes(),
        trace.stopped(),
        parent,
        label,
        mark,
        List.copyOf(labels.keySet()),
        List.copyOf(marks.keySet()),
        cuts,
        savedBy,
        twin,
        solutions,
        queue);
  }

  /** Equal values are written once. Null is -1. */
  private static <T> int indexOf(@Nullable T value, Map<T, Integer> known) {
    return value == null ? -1 : known.computeIfAbsent(value, first -> known.size());
  }

  private static String read(String resource) throws IOException {
    return IOUtils.toString(requireNonNull(Explorer.class.getResource(resource), resource), UTF_8);
  }
}
