package prunelab.reports.ablation;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import prunelab.reports.Fixtures;
import prunelab.reports.folder.Ablation;
import prunelab.reports.folder.Origin;
import prunelab.reports.folder.Status;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Outcome;
import prunelab.reports.model.Repeat;
import prunelab.reports.stats.Ratio;
import prunelab.reports.stats.Speedup;

/** Made-up searches whose true shares are known. */
class GamesTest {
  private static final double ENDLESS = Double.POSITIVE_INFINITY;

  private interface Game {
    double cost(long subset, int instance, int repeat);
  }

  private static List<Ablation.Player> switches(String... names) {
    return Stream.of(names).map(name -> new Ablation.Player(name, 0)).toList();
  }

  /** Instances under 5 are of one family, and the others of another. Infinite costs are stopped. */
  private static Attribution play(
      List<Ablation.Player> players, int sampled, Measure measure, int repeats, Game game) {
    Orders orders = new Orders(players);
    List<List<Integer>> sample = orders.sample(sampled, 1);
    Map<Long, String> names = new TreeMap<>();
    List<ConfigResults> configs = new ArrayList<>();
    for (long subset : sample.isEmpty() ? orders.subsets(100) : orders.subsetsFor(sample)) {
      List<Outcome> outcomes = new ArrayList<>();
      for (int instance = 0; instance < 10; instance++) {
        List<Repeat> runs = new ArrayList<>();
        for (int repeat = 1; repeat <= repeats; repeat++) {
          double cost = game.cost(subset, instance, repeat);
          runs.add(
              Double.isInfinite(cost)
                  ? Fixtures.repeat(repeat, Status.NODE_LIMIT, 1000, 1000, 0, 0)
                  : Fixtures.repeat(repeat, Status.SOLVED, Math.round(cost), cost, 0, 0));
        }
        outcomes.add(
            Outcome.of(new Origin("i#" + instance, instance < 5 ? "f" : "g", 1, "", 1L), runs));
      }
      names.put(subset, "c" + subset);
      configs.add(new ConfigResults("c" + subset, null, outcomes));
    }
    return Attribution.of(
            new Ablation("plain", "all", players, names, sample),
            Fixtures.results("s", configs, List.of(measure)),
            Ratio.of(measure).shifted(0))
        .orElseThrow();
  }

  private static Attribution count(List<Ablation.Player> players, Game game) {
    return play(players, 0, Measure.NODES, 1, game);
  }

  private static double ifOn(long subset, int player, double factor) {
    return (subset >> player & 1) == 1 ? factor : 1;
  }

  private static List<String> advice(Attribution attribution) {
    return Advice.of(attribution).stream().map(advice -> advice.kind().id()).toList();
  }

  private static List<String> sentences(Attribution attribution) {
    return Advice.sentences(attribution, Advice.of(attribution), any -> true);
  }

  @Test
  void aGoodRuleIsKeptAndAHarmfulAndAUselessOneAreDropped() {
    assertThat(
            advice(
                count(
                    switches("good", "harmful", "useless"),
                    (subset, instance, repeat) ->
                        800 * ifOn(subset, 0, 0.25) * ifOn(subset, 1, 2))))
        .containsExactly("keep", "drop", "drop");
  }

  @Test
  void aRuleThatAloneFinishesAnInstanceIsKeptWhateverItCostsElsewhere() {
    assertThat(
            sentences(
                count(
                    switches("key"),
                    (subset, instance, repeat) ->
                        instance < 2 && subset == 0 ? ENDLESS : 400 * ifOn(subset, 0, 2))))
        .singleElement()
        .asString()
        .startsWith(
            "Keep key: 2 more instances finish with it, though among the others its speed-up is at least 0.601x");
  }

  @Test
  void aFastRuleThatLosesAnInstanceIsNotKept() {
    assertThat(
            sentences(
                count(
                    switches("x"),
                    (subset, instance, repeat) ->
                        instance == 0 && subset == 1 ? ENDLESS : 900 * ifOn(subset, 0, 0.1))))
        .singleElement()
        .asString()
        .startsWith("Undecided")
        .endsWith("but fewer finish with it.");
  }

  @Test
  void aRuleThatTradesOneInstanceForAnotherIsNotDropped() {
    assertThat(
            advice(
                count(
                    switches("x"),
                    (subset, instance, repeat) -> instance == subset ? ENDLESS : 990)))
        .containsExactly("undecided");
  }

  @Test
  void nothingIsKnownOfARuleWhereNothingFinishesWithOrWithoutIt() {
    Attribution attribution =
        count(switches("x", "ruinous"), (subset, instance, repeat) -> subset >= 2 ? ENDLESS : 800);
    assertThat(attribution.credits().get(0).last().format()).isEqualTo("unknown");
    assertThat(advice(attribution)).containsExactly("undecided", "drop");
  }

  @Test
  void aTimeNeedsItsWholeIntervalOnOneSide() {
    Random random = new Random(1);
    Game game =
        (subset, instance, repeat) ->
            ifOn(subset, 0, 0.5)
                * ifOn(subset, 1, 1 / 1.05)
                * Math.exp(0.02 * random.nextGaussian());
    assertThat(advice(play(switches("good", "marginal", "useless"), 0, Measure.TIME, 3, game)))
        .containsExactly("keep", "undecided", "drop");
    assertThat(advice(play(switches("good", "marginal", "useless"), 0, Measure.TIME, 1, game)))
        .containsOnly("undecided");
  }

  @Test
  void aRuleFaresAtLeastAsWellAsOneThatRequiresIt() {
    List<Ablation.Player> players =
        List.of(new Ablation.Player("sort", 0), new Ablation.Player("skip", 1));
    assertThat(sentences(count(players, (subset, instance, repeat) -> 800 * ifOn(subset, 1, 0.25))))
        .contains("Keep sort: skip requires it.");
    assertThat(
            advice(
                count(
                    players,
                    (subset, instance, repeat) -> 800 * ifOn(subset, 1, instance == 3 ? 0.25 : 1))))
        .containsExactly("undecided", "undecided");
    assertThat(advice(count(players, (subset, instance, repeat) -> 800)))
        .containsExactly("drop", "drop");
  }

  @Test
  void rulesThatStandInForEachOtherAreNotAllDropped() {
    assertThat(
            advice(
                count(
                    switches("a", "b", "useless"),
                    (subset, instance, repeat) -> (subset & 3) == 0 ? 800 : 100)))
        .containsExactly("undecided", "undecided", "drop");
  }

  @Test
  void smallGainsThatAddUpAreNotAllDropped() {
    assertThat(
            sentences(
                count(
                    switches("a", "b"),
                    (subset, instance, repeat) ->
                        800 * ifOn(subset, 0, 0.96) * ifOn(subset, 1, 0.96))))
        .singleElement()
        .asString()
        .startsWith("Undecided on a, b")
        .contains("cannot all go");
  }

  /** Of three rules that replace each other, one is in the middle of an order and of its mirror. */
  @Test
  void aShareThatFewOrdersMisjudgeStillLiesInItsInterval() {
    Attribution attribution =
        play(
            switches("a", "b", "c"),
            4,
            Measure.NODES,
            1,
            (subset, instance, repeat) -> subset == 0 ? 800 : 100);
    assertThat(attribution.credits())
        .anyMatch(credit -> credit.share().factor() < 1.9)
        .allMatch(
            credit -> credit.share().interval() != null && credit.share().interval().holds(2));
  }

  @Test
  void aTechniqueWithAShareCanGoIfAnotherCoversIt() {
    Attribution attribution =
        count(
            switches("strong", "weak"),
            (subset, instance, repeat) ->
                1600 * Math.min(ifOn(subset, 0, 0.125), ifOn(subset, 1, 0.25)));
    assertThat(attribution.credits().get(1).share().factor()).isCloseTo(2, within(1e-9));
    assertThat(advice(attribution)).containsExactly("keep", "drop");
  }

  @Test
  void aCountDismissesNeitherARareHelperNorATechniqueThatCutsNothing() {
    List<Ablation.Player> players =
        List.of(
            new Ablation.Player("rare", 0, true, ""), new Ablation.Player("table", 0, false, ""));
    assertThat(
            sentences(
                count(
                    players,
                    (subset, instance, repeat) -> 800 * ifOn(subset, 0, instance == 3 ? 0.5 : 1))))
        .allMatch(line -> line.startsWith("Undecided"))
        .anyMatch(line -> line.contains("on table:") && line.contains("--measure time"));
  }

  @Test
  void eachFamilyHasItsOwnShares() {
    Attribution attribution =
        count(
            switches("x"),
            (subset, instance, repeat) -> 900 / ifOn(subset, 0, instance < 5 ? 9 : 1));
    assertThat(attribution.total().format()).isEqualTo("3.00x");
    assertThat(attribution.byFamily().values())
        .extracting(part -> part.credits().get(0).share().format())
        .containsExactly("9.00x", "1.00x");
  }

  /** Every instance agrees with the next, so only the repeats can show that workers differ. */
  @Test
  void intervalsInTimeCoverTheTruthWhateverTheWorkersSpeed() {
    Random random = new Random(1);
    int covered = 0;
    for (int trial = 0; trial < 200; trial++) {
      double[] speeds = random.doubles(12, 0.8, 1.25).toArray();
      Game game =
          (subset, instance, repeat) -> speeds[3 * (int) subset + repeat - 1] / ifOn(subset, 0, 2);
      Speedup share = play(switches("x", "y"), 0, Measure.TIME, 3, game).credits().get(0).share();
      covered += requireNonNull(share.interval()).holds(2) ? 1 : 0;
    }
    assertThat(covered).isBetween(180, 199);
    assertThat(
            play(switches("x"), 0, Measure.TIME, 1, (subset, instance, repeat) -> 9 - subset)
                .total()
                .whyNoInterval())
        .contains("one repeat");
  }

  /** A team's gain comes when it is whole, so its members share that gain equally. */
  @Test
  void twentySwitchesGetUsefulSharesFromTwentyFourOrders() {
    Random random = new Random(1);
    double[] own = random.doubles(20, 0, 0.7).toArray();
    double[] truth = own.clone();
    long[] teams = {0b11, 0b110, 0b111000, 0b11100000, 0b1111L << 10, 0b101L << 17};
    for (long team : teams) {
      Arrays.setAll(truth, i -> truth[i] + (team >> i & 1) * 0.6 / Long.bitCount(team));
    }
    Game game =
        (subset, instance, repeat) ->
            Math.exp(
                30
                    - IntStream.range(0, 20).mapToDouble(i -> (subset >> i & 1) * own[i]).sum()
                    - 0.6 * Arrays.stream(teams).filter(team -> (subset & team) == team).count());
    Attribution attribution =
        play(Collections.nCopies(20, new Ablation.Player("t", 0)), 24, Measure.NODES, 1, game);
    double[] shares =
        attribution.credits().stream()
            .mapToDouble(credit -> Math.log(credit.share().factor()))
            .toArray();
    assertThat(shares).containsExactly(truth, within(0.15));
    assertThat(shares[1])
        .as("mirrored orders settle pairs exactly")
        .isCloseTo(truth[1], within(1e-6));
    assertThat(attribution.ablation().configs()).hasSizeLessThanOrEqualTo(512);
    assertThat(attribution.hasPairs()).isFalse();
  }

  @Test
  void techniquesThatCanGoForOneReasonShareASentence() {
    Attribution attribution =
        count(
            switches("good", "a", "b"), (subset, instance, repeat) -> 800 * ifOn(subset, 0, 0.25));
    assertThat(sentences(attribution))
        .filteredOn(line -> line.startsWith("Drop"))
        .containsExactly(
            "Drop a, b: among the others its speed-up is 1.00x (equal on all 10 instances, so no interval).");
  }
}
