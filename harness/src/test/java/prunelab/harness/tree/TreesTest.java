package prunelab.harness.tree;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import prunelab.generators.Catalog;
import prunelab.generators.Family;
import prunelab.generators.Generator;
import prunelab.reports.tree.Branch;
import prunelab.reports.tree.Trace;
import prunelab.search.Problem;
import prunelab.search.Scene;

class TreesTest {
  static Stream<String> problems() {
    return Catalog.builtIn().generators().stream().map(generator -> generator.problem().name());
  }

  private static long size(Branch branch) {
    return 1 + branch.children.stream().mapToLong(TreesTest::size).sum();
  }

  private static long saved(Branch branch) {
    return branch.savedBy.isEmpty()
        ? branch.children.stream().mapToLong(TreesTest::saved).sum()
        : size(branch);
  }

  private static <I> List<Trace> traces(Generator<I> generator, String... configs) {
    Family<I> family = generator.families().get(0);
    I instance =
        family.instance(generator.defaults().sizes().get(0), family.settings(Map.of()), 1, 1);
    return Trees.of(
        generator.problem(),
        instance,
        Stream.of(configs).map(generator.problem().switchboard()::config).toList());
  }

  @ParameterizedTest
  @MethodSource("problems")
  void aTraceHoldsEveryNode(String name) {
    for (Trace trace : traces(Catalog.builtIn().find(name), "blog", "all")) {
      assertThat(size(trace.root()) - 1).isEqualTo(trace.nodes());
    }
  }

  @Test
  void theMarkedBranchesAreExactlyWhatTheOtherConfigSaves() {
    Problem<?, ?> sticks = Catalog.builtIn().find("sticks").problem();
    List<Trace> traces = traces(sticks, "9 7 5 27 19 9 9 17 10 2", "L04", "L07");
    assertThat(traces).extracting(Trace::nodes).containsExactly(166L, 6L);
    assertThat(saved(traces.get(0).root())).isEqualTo(160);
  }

  @Test
  void aQueueIsTracedFurtherThanATree() {
    assertThat(plainTrace(Catalog.builtIn().find("flood-fill"), 600))
        .matches(trace -> !trace.stopped() && trace.nodes() > 200_000);
    assertThat(plainTrace(Catalog.builtIn().find("queens"), 14))
        .matches(trace -> trace.stopped() && trace.nodes() == 200_000);
  }

  private static <I> Trace plainTrace(Generator<I> generator, int size) {
    Family<I> family = generator.families().get(0);
    Problem<I, ?> problem = generator.problem();
    I instance = family.instance(size, family.settings(Map.of()), 1, 1);
    return Trees.of(problem, instance, List.of(problem.switchboard().config("plain"))).get(0);
  }

  private static <I> List<Trace> traces(Problem<I, ?> problem, String text, String... configs) {
    return Trees.of(
        problem,
        problem.parse(text),
        Stream.of(configs).map(problem.switchboard()::config).toList());
  }

  @Test
  void configsThatOrderTheirMovesDifferentlyAreNotPaired() {
    Problem<?, ?> cats = Catalog.builtIn().find("cats").problem();
    assertThat(saved(traces(cats, "5 10 2 3 7 8 5", "plain", "all").get(0).root())).isZero();
    List<Trace> alike = traces(cats, "5 10 2 3 7 8 5", "plain+largest-first", "all");
    assertThat(saved(alike.get(0).root()))
        .isPositive()
        .isEqualTo(alike.get(0).nodes() - alike.get(1).nodes());
  }

  @Test
  void aTechniqueThatCountsNoCutsIsCreditedWithWhatItSaves() {
    List<Trace> traces =
        traces(
            Catalog.builtIn().find("sticks").problem(),
            "9 7 5 27 19 9 9 17 10 2",
            "L02",
            "L02+resume-index");
    assertThat(saved(traces.get(0).root()))
        .isPositive()
        .isEqualTo(traces.get(0).nodes() - traces.get(1).nodes());
  }

  @ParameterizedTest
  @MethodSource("problems")
  void everyMarkLiesOnItsStage(String name) {
    assertMarksFit(Catalog.builtIn().find(name));
  }

  private static <I> void assertMarksFit(Generator<I> generator) {
    Family<I> family = generator.families().get(0);
    Scene scene =
        generator
            .problem()
            .scene(
                family.instance(
                    generator.defaults().sizes().get(0), family.settings(Map.of()), 1, 1));
    assertThat(scene).isNotSameAs(Scene.SEQUENCE);
    assertThat(
            traces(generator, "blog").get(0).visits().stream()
                .map(branch -> branch.mark)
                .filter(Objects::nonNull))
        .allMatch(
            mark ->
                mark.place() >= 0
                    && (scene.kind() != Scene.Kind.GRID
                        || !scene.cells().get(mark.place()).equals(Scene.WALL)));
  }
}
