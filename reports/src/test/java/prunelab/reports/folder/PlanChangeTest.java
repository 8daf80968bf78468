package prunelab.reports.folder;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import prunelab.reports.Fixtures;

class PlanChangeTest {
  private static final long GIB = 1L << 30;
  private static final Suite.Method METHOD = new Suite.Method(1000.0, 500L, GIB, 2, false);

  /** A plan of one suite, to be changed a part at a time. */
  private static final class Draft {
    String name = "toy";
    Map<String, BigDecimal> options = Map.of();
    List<Suite.Config> configs = List.of(config("a", "1"), config("b", "1"));
    List<Integer> sizes = List.of(8, 16);
    int count = 4;
    String digest = "00";
    Suite.Method method = METHOD;

    Plan plan() {
      return new Plan(
          List.of(
              Fixtures.suite(
                  name,
                  "toy",
                  options,
                  configs,
                  List.of(new Suite.Batch("random", Map.of(), sizes, count, 1)),
                  List.of(new Suite.Input("a.in", 1, digest, "", false)),
                  method)),
          List.of(),
          null);
    }
  }

  private static Suite.Config config(String name, String digest) {
    return new Suite.Config(
        name,
        "",
        List.of(),
        null,
        null,
        digest.isEmpty() ? Map.of() : Map.of(name + ".jar", digest),
        0,
        Map.of());
  }

  private static Plan plan(Consumer<Draft> change) {
    Draft draft = new Draft();
    change.accept(draft);
    return draft.plan();
  }

  private static PlanChange growth(Consumer<Draft> change) {
    return between(new Draft().plan(), plan(change), 1);
  }

  private static PlanChange growthTo(Double ms, Long nodes, long bytes, int repeats) {
    return growth(draft -> draft.method = new Suite.Method(ms, nodes, bytes, repeats, false));
  }

  private static Row row(String config, Status status) {
    return Fixtures.planned(config, 1, 1, status, "", Cost.ofWall(1)).under(METHOD);
  }

  private static List<Status> runAgain(PlanChange growth) {
    return Stream.of(Status.values())
        .filter(status -> growth.carryOver(row("a", status), false) == null)
        .toList();
  }

  private static List<Integer> rounds(Plan plan) {
    return plan.suites().get(0).configs().stream().map(Suite.Config::round).toList();
  }

  @Test
  void aPlanThatLacksSomethingSaysWhat() {
    assertThat(growth(draft -> draft.name = "other").conflicts())
        .containsExactly("it has rows of toy, which this plan lacks");
    assertThat(growth(draft -> draft.configs = List.of(config("a", "1"))).conflicts())
        .containsExactly("it has the config b, which this plan lacks");
    assertThat(growth(draft -> draft.count = 3).conflicts())
        .containsExactly("it has 4 instances of random/8/seed=1, and this plan 3");
    assertThat(growth(draft -> draft.sizes = List.of(8)).conflicts())
        .containsExactly("it has 4 instances of random/16/seed=1, and this plan none");
  }

  @Test
  void otherCasesConflict() {
    assertThat(growth(draft -> draft.digest = "ff").conflicts())
        .containsExactly("the cases of a.in have changed");
    assertThat(growth(draft -> draft.options = Map.of("cap", BigDecimal.TEN)).conflicts())
        .containsExactly("it has toy with no option, and this plan toy with {cap=10}");
  }

  @Test
  void lowerLimitsConflict() {
    assertThat(growthTo(999.5, 499L, GIB / 2, 1).conflicts())
        .containsExactly(
            "its time limit in ms is 1000, and that of this plan only 999.5",
                "its node limit is 500, and that of this plan only 499",
            "its memory limit in MiB is 1024, and that of this plan only 512",
                "its number of repeats is 2, and that of this plan only 1");
    Plan unlimited = plan(draft -> draft.method = new Suite.Method(1000.0, null, GIB, 2, false));
    assertThat(between(unlimited, new Draft().plan(), 1).conflicts())
        .containsExactly("its node limit is unlimited, and that of this plan only 500");
  }

  @Test
  void timesAndBareCountsDoNotMix() {
    Plan counted = plan(draft -> draft.method = new Suite.Method(1000.0, 500L, GIB, 1, true));
    assertThat(between(counted, new Draft().plan(), 1).conflicts())
        .containsExactly("it counts only nodes, and this plan measures time");
    assertThat(between(new Draft().plan(), counted, 1).conflicts())
        .containsExactly("it has times, and this plan counts only nodes");
  }

  @Test
  void instancesMayNotMoveBetweenShards() {
    assertThat(between(new Draft().plan(), plan(draft -> draft.count = 5), 2).conflicts())
        .singleElement()
        .asString()
        .startsWith("the instances of random/16/seed=1 would move to another shard");
    assertThat(between(new Draft().plan(), plan(draft -> draft.count = 6), 2).conflicts())
        .isEmpty();
  }

  @Test
  void moreOfAnythingKeepsEveryRowButTheErrors() {
    assertThat(
            List.of(
                growth(draft -> {}),
                growth(draft -> draft.count = 9),
                growth(draft -> draft.sizes = List.of(4, 8, 12, 16)),
                growth(
                    draft ->
                        draft.configs =
                            List.of(config("c", "1"), config("b", "1"), config("a", "1"))),
                growthTo(1000.0, 500L, GIB, 5)))
        .allSatisfy(
            growth -> {
              assertThat(growth.conflicts()).isEmpty();
              assertThat(growth.changes()).isEmpty();
              assertThat(runAgain(growth)).containsExactly(Status.ERROR);
            });
  }

  @Test
  void aHigherLimitRunsAgainWhatItStopped() {
    PlanChange longer = growthTo(2000.0, 500L, GIB, 2);
    assertThat(longer.conflicts()).isEmpty();
    assertThat(runAgain(longer)).containsExactly(Status.TIME_LIMIT, Status.ERROR);
    assertThat(longer.carryOver(row("a", Status.SOLVED), false).timeLimitMs()).isEqualTo(2000);
    assertThat(runAgain(growthTo(1000.0, null, GIB, 2)))
        .containsExactly(Status.NODE_LIMIT, Status.ERROR);
    assertThat(runAgain(growthTo(1000.0, 500L, 2 * GIB, 2)))
        .containsExactly(Status.MEMORY_LIMIT, Status.ERROR);
  }

  @Test
  void changedCodeIsNamedAndOnlyItsRowsGo() {
    PlanChange growth =
        growth(draft -> draft.configs = List.of(config("a", "2"), config("b", "1")));
    assertThat(growth.changes()).containsExactly("a.jar");
    assertThat(runAgain(growth)).containsExactly(Status.values());
    assertThat(growth.carryOver(row("b", Status.SOLVED), true)).isEqualTo(row("b", Status.SOLVED));
    assertThat(rounds(growth.plan(true))).containsExactly(1, 0);
  }

  @Test
  void anotherCommandOrTechniqueIsChangedCode() {
    List<Suite.Config> configs =
        List.of(
            new Suite.Config("a", "", List.of(), null, "./a", Map.of(), 0, Map.of()),
            new Suite.Config("b", "", List.of("memo"), null, null, Map.of(), 0, Map.of()));
    PlanChange growth = growth(draft -> draft.configs = configs);
    assertThat(growth.changes()).containsExactly("the command of a", "the rules of b");
    assertThat(rounds(growth.plan(true))).as("all take turns again").containsExactly(0, 0);
  }

  @Test
  void rowsOfUnrecordedCodeStayUnlessRedone() {
    PlanChange growth =
        between(plan(draft -> draft.configs = List.of(config("a", ""))), new Draft().plan(), 1);
    assertThat(growth.hasUnrecordedCode()).isTrue();
    assertThat(growth.changes()).isEmpty();
    assertThat(growth.carryOver(row("a", Status.SOLVED), false)).isNotNull();
    assertThat(growth.carryOver(row("a", Status.SOLVED), true)).isNull();
    assertThat(rounds(growth.plan(false))).containsExactly(0, 1);
    assertThat(rounds(growth.plan(true))).containsExactly(0, 0);
  }

  @Test
  void eachAdditionIsARoundOfItsOwn() {
    Plan three =
        plan(
            draft ->
                draft.configs = Stream.of("a", "b", "c").map(name -> config(name, "1")).toList());
    Plan five =
        plan(
            draft ->
                draft.configs =
                    Stream.of("d", "a", "b", "c", "e").map(name -> config(name, "1")).toList());
    Plan grown = between(new Draft().plan(), three, 1).plan(false);
    assertThat(rounds(between(grown, three, 1).plan(false))).containsExactly(0, 0, 1);
    assertThat(rounds(between(grown, five, 1).plan(false))).containsExactly(2, 0, 0, 1, 2);
  }

  @Test
  void anotherSpellingOfANumberIsTheSamePlan() {
    Plan before = plan(draft -> draft.options = Map.of("cap", new BigDecimal("1e3")));
    assertThat(
            between(
                    before,
                    plan(draft -> draft.options = Map.of("cap", new BigDecimal("1000.0"))),
                    1)
                .conflicts())
        .isEmpty();
    Map<String, BigDecimal> params =
        Map.of("ratio", new BigDecimal("4.260"), "max", new BigDecimal("5e1"));
    assertThat(new Suite.Batch("random", params, List.of(8), 1, 1).name(8))
        .isEqualTo("random/8/max=50;ratio=4.26/seed=1");
  }

  private static PlanChange between(Plan before, Plan after, int shards) {
    return new PlanChange(before, after, shards, true);
  }
}
