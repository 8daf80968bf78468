package prunelab.harness.tree;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import prunelab.generators.Catalog;
import prunelab.generators.Family;
import prunelab.generators.Generator;
import prunelab.reports.folder.OwnFiles;
import prunelab.reports.tree.Branch;
import prunelab.reports.tree.Explorer;
import prunelab.reports.tree.Trace;
import prunelab.search.DeepThread;
import prunelab.search.Problem;

/** Holds each sentence of the explorer against the trace. */
class StoryTest {
  /** Prints each sentence after the numbers of its search and node. */
  private static final String READER =
      """
      const walks = data.searches.map((search) => new Walk(search));
      const lines = walks.flatMap((walk, index) => [
        ...endingOf(walk).map((text) => `${index} 0 ${text}`),
        ...walk.search.parent.flatMap((_, node) => {
          if (node > 400 && node < walk.last && !walk.search.solutions.includes(node)) return [];
          walk.here = node;
          return storyOf(walks, walk, data).map(({ text }) => `${index} ${node} ${text}`);
        })]);
      console.log(lines.join("\\n"));
      """;

  @TempDir Path directory;

  static Stream<String> problems() {
    return TreesTest.problems();
  }

  @ParameterizedTest
  @MethodSource("problems")
  void everySentenceIsTrue(String name) throws Exception {
    holdAll(Catalog.builtIn().find(name), 0);
  }

  @Test
  void alsoWhereTheWeakerSearchNeverEnds() throws Exception {
    assertThat(holdAll(Catalog.builtIn().find("candies"), 4))
        .anyMatch(line -> line.contains("plain was stopped"))
        .anyMatch(line -> line.contains("only the best so far"));
  }

  @Test
  void theFirstCutOfTheReadmeNamesWhatPlainSearchedThere() throws Exception {
    assertThat(holdText(Catalog.builtIn().find("sticks").problem(), "6 9 8 7 7 3 2"))
        .anyMatch(line -> line.contains("the config plain visits 28 nodes, and this one 1 node."));
  }

  private <I> List<String> holdText(Problem<I, ?> problem, String text) throws Exception {
    return hold(problem, problem.parse(text));
  }

  private <I> List<String> holdAll(Generator<I> generator, int size) throws Exception {
    Family<I> family = generator.families().get(0);
    return hold(
        generator.problem(),
        family.instance(
            Math.max(
                size,
                Math.min(
                    generator.defaults().sizes().get(1), 2 * generator.defaults().sizes().get(0))),
            family.settings(Map.of()),
            1,
            1));
  }

  private <I> List<String> hold(Problem<I, ?> problem, I instance) throws Exception {
    assumeTrue(
        Stream.of(System.getenv("PATH").split(File.pathSeparator))
            .anyMatch(folder -> Files.isExecutable(Path.of(folder, "node"))));
    List<Trace> traces =
        DeepThread.call(
            () ->
                Trees.of(
                    problem,
                    instance,
                    Stream.of("plain", "all", "blog", "all")
                        .map(problem.switchboard()::config)
                        .toList(),
                    Duration.ofMinutes(1)));
    String page =
        Files.readString(
            Explorer.write(
                new OwnFiles(directory),
                "",
                Trees.stage(problem.scene(instance)),
                Trees.improves(problem.goal()),
                traces,
                List.of()));
    String script =
        "const data = "
            + page.split("id=\"data\">", 2)[1].split("</script>", 2)[0]
            + ";\n"
            + module("walk.js")
            + module("story.js")
            + READER;
    Process node =
        new ProcessBuilder(
                "node", Files.writeString(directory.resolve("read.mjs"), script).toString())
            .redirectErrorStream(true)
            .start();
    List<String> lines = new String(node.getInputStream().readAllBytes(), UTF_8).lines().toList();
    assertThat(node.waitFor()).as("%s", lines).isZero();
    assertThat(lines).hasSizeGreaterThan(6);
    List<Truth> truths = traces.stream().map(Truth::new).toList();
    for (String line : lines) {
      String[] parts =
          line.replaceAll("(?<=\\d),(?=\\d)", "")
              .replaceAll("( node| state| cell)s\\b", "$1")
              .split(" ", 3);
      assertThat(
              truths(
                  truths,
                  Integer.parseInt(parts[0]),
                  Integer.parseInt(parts[1]),
                  Trees.improves(problem.goal())))
          .as(line)
          .anyMatch(parts[2]::startsWith);
    }
    return lines;
  }

  private static String module(String name) throws IOException {
    try (InputStream in = Explorer.class.getResourceAsStream(name)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  /** A trace with the moves that lead to each node. */
  private static final class Truth {
    final Trace trace;
    final boolean whole;
    final List<Branch> nodes = new ArrayList<>();
    final Map<Branch, Branch> parents = new HashMap<>();
    final List<Integer> solutions;

    Truth(Trace trace) {
      this.trace = trace;
      whole = !trace.stopped() && trace.visits().size() == trace.nodes();
      nodes.add(trace.root());
      nodes.addAll(trace.visits());
      nodes.forEach(node -> node.children.forEach(child -> parents.put(child, node)));
      solutions =
          IntStream.range(0, nodes.size())
              .filter(node -> nodes.get(node).isSolution)
              .boxed()
              .toList();
    }

    List<Branch> way(Branch node) {
      return Stream.iterate(node, parents::containsKey, parents::get).toList();
    }

    /** The nodes that the same moves lead to. */
    List<Branch> like(List<Branch> way) {
      List<Branch> found = List.of(trace.root());
      for (int i = way.size() - 1; i >= 0; i--) {
        Object move = way.get(i).move;
        found =
            found.stream()
                .flatMap(node -> node.children.stream())
                .filter(child -> Objects.equals(child.move, move))
                .toList();
      }
      return found;
    }

    String below(Branch node) {
      boolean open =
          !whole && (node.equals(trace.root()) || way(nodes.get(nodes.size() - 1)).contains(node));
      return (open ? "at least " : "") + (node.size() - 1) + " node";
    }
  }

  /** All that may be said of a node. */
  private static List<String> truths(List<Truth> all, int search, int number, boolean improves) {
    Truth own = all.get(search);
    Trace trace = own.trace;
    Branch node = own.nodes.get(number);
    List<Branch> way = own.way(node);
    List<String> truths =
        new ArrayList<>(
            List.of(
                "The first " + trace.visits().size() + " are shown.",
                trace.config()
                    + (trace.stopped() ? " was stopped after " : " ran to its end in ")
                    + trace.nodes()
                    + " node"
                    + (own.whole && own.solutions.isEmpty()
                        ? ", and reported no solution."
                        : ".")));
    if (number == 0 && own.nodes.stream().allMatch(any -> any.cuts.isEmpty())) {
      truths.add("No rule cuts at these node.");
    }
    node.cuts.forEach(rule -> truths.add(rule + " cuts here."));
    if (trace.queue().isEmpty()) {
      truths.add("It has " + own.below(node) + " below it.");
    } else {
      List<Trace.Waiting> waiting =
          trace.queue().stream()
              .filter(entry -> entry.from <= number && number < entry.until)
              .toList();
      String holds = "The queue, in yellow, then holds " + waiting.size() + " state";
      truths.addAll(
          List.of(
              "It puts "
                  + trace.queue().stream().filter(entry -> entry.from == number).count()
                  + " state ",
              holds + ".",
              holds
                  + " on "
                  + waiting.stream().map(entry -> entry.mark.place()).distinct().count()
                  + " cell."));
    }
    int rank = own.solutions.indexOf(number) + 1;
    if (rank > 0) {
      truths.add(
          !improves
              ? "The search finds solution " + rank + " of the " + own.solutions.size() + " "
              : rank < own.solutions.size()
                  ? "This is only the best so far: node " + own.solutions.get(rank) + " "
                  : own.whole ? "The search finds its final answer" : "This is the best so far.");
    }
    if (search > 0) {
      Truth weaker = all.get(search - 1);
      truths.add(
          "No comparison with "
              + weaker.trace.config()
              + " here: "
              + (!trace.queue().isEmpty()
                  ? "the state of a queue"
                  : own.whole ? "the two try" : "this search was not traced"));
      for (Branch twin : weaker.like(way)) {
        truths.add(
            "Below this node the config "
                + weaker.trace.config()
                + " visits "
                + weaker.below(twin)
                + ", and this one "
                + own.below(node)
                + ".");
        if (twin.children.size() > node.children.size() || !weaker.whole) {
          twin.children.forEach(child -> truths.add(child.savedBy + " leaves out moves here."));
        }
      }
    }
    // Of several equal moves, the stronger search may try one.
    if (search + 1 < all.size() && all.get(search + 1).like(way).size() < own.like(way).size()) {
      way.forEach(
          above ->
              truths.add(
                  "The config "
                      + all.get(search + 1).trace.config()
                      + " never comes here, thanks to "
                      + above.savedBy
                      + "."));
    }
    return truths;
  }
}
