package prunelab.harness.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import prunelab.generators.Catalog;
import prunelab.generators.Family;
import prunelab.generators.Generator;
import prunelab.input.BadInputException;
import prunelab.reports.tree.Branch;
import prunelab.reports.tree.Trace;
import prunelab.reports.tree.TreePicture;
import prunelab.search.Config;
import prunelab.search.Problem;
import prunelab.search.Scene;

class TreesTest {
  private static final Duration AMPLE = Duration.ofMinutes(1);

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
        Stream.of(configs).map(generator.problem().switchboard()::config).toList(),
        AMPLE);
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
    return Trees.of(problem, instance, List.of(problem.switchboard().config("plain")), AMPLE)
        .get(0);
  }

  private static <I> List<Trace> traces(Problem<I, ?> problem, String text, String... configs) {
    return Trees.of(
        problem,
        problem.parse(text),
        Stream.of(configs).map(problem.switchboard()::config).toList(),
        AMPLE);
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

  private static <I> Trace hurried(Problem<I, ?> problem, String text, String config) {
    List<Config> configs = List.of(problem.switchboard().config(config));
    return Trees.of(problem, problem.parse(text), configs, Duration.ofMillis(50)).get(0);
  }

  @ParameterizedTest
  @CsvSource({"addition-chains, 9999991, blog", "egyptian-fractions, 999982 999983, all"})
  void aSearchWithLongWorkBetweenItsNodesEndsAndSaysSo(String name, String text, String config) {
    assertThat(TreePicture.heading(hurried(Catalog.builtIn().find(name).problem(), text, config)))
        .contains("only the first", "stopped at the time limit");
  }

  @Test
  void aSearchThatNeverReadsItsClockIsLeftBehind() {
    Problem<?, ?> sticks = Catalog.builtIn().find("sticks").problem();
    AtomicBoolean over = new AtomicBoolean();
    Problem<?, ?> deaf =
        (Problem<?, ?>)
            Proxy.newProxyInstance(
                Problem.class.getClassLoader(),
                new Class<?>[] {Problem.class},
                (proxy, method, arguments) -> {
                  while (method.getName().equals("solve") && !over.get()) {
                    Thread.onSpinWait();
                  }
                  return method.invoke(sticks, arguments);
                });
    try {
      assertThatThrownBy(() -> hurried(deaf, "2 1 1", "all"))
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining("--time-limit");
    } finally {
      over.set(true);
    }
  }
}
