package prunelab.reports.ablation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.LongToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prunelab.reports.Fixtures;
import prunelab.reports.folder.Ablation;
import prunelab.reports.folder.Origin;
import prunelab.reports.folder.Status;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Outcome;
import prunelab.reports.model.Repeat;
import prunelab.reports.model.SuiteResults;
import prunelab.reports.page.Headline;
import prunelab.reports.stats.Ratio;
import prunelab.reports.stats.Speedup;

class AttributionTest {
  /** A run in which a subset saves 2^worth nodes on its one instance. */
  private static Attribution of(long[] requires, int sampledOrders, LongToDoubleFunction worth) {
    List<Ablation.Player> players =
        Arrays.stream(requires).mapToObj(mask -> new Ablation.Player("t", mask)).toList();
    Orders orders = new Orders(players);
    List<List<Integer>> sample = orders.sample(sampledOrders, 1);
    Map<Long, String> names = new TreeMap<>();
    List<ConfigResults> configs = new ArrayList<>();
    for (long subset :
        sample.isEmpty()
            ? orders.subsets(1000)
            : Stream.concat(orders.subsetsFor(sample).stream(), orders.subsetsForPairs().stream())
                .distinct()
                .toList()) {
      names.put(subset, "c" + subset);
      long nodes = Math.round(Math.pow(2, 40 - worth.applyAsDouble(subset)));
      Outcome outcome =
          Outcome.of(
              new Origin("i#1", "f", 1, "", 1L),
              List.of(Fixtures.repeat(1, Status.SOLVED, nodes, 1, 0, 0)));
      configs.add(new ConfigResults("c" + subset, null, List.of(outcome)));
    }
    return Attribution.of(
            new Ablation("a", "b", players, names, sample),
            Fixtures.results("s", configs, List.of(Measure.NODES)),
            Ratio.of(Measure.NODES).shifted(0))
        .orElseThrow();
  }

  private static List<String> sentences(Attribution attribution) {
    SuiteResults suite = Fixtures.results("s", List.of(), List.of());
    Headline headline = Findings.headline(attribution, suite, "", List.of());
    return Stream.of(
            List.of(headline.lead()),
            headline.sentences(),
            Advice.sentences(attribution, Advice.of(attribution), any -> true),
            Findings.method(attribution, suite))
        .flatMap(List::stream)
        .toList();
  }

  private static double[] log2Shares(Attribution attribution) {
    return attribution.credits().stream()
        .mapToDouble(credit -> Math.log(credit.share().factor()) / Math.log(2))
        .toArray();
  }

  /** Players 0 and 1 have a right glove, and player 2 a left one. A pair is worth 6. */
  private static double gloves(long subset) {
    return (subset & 4) != 0 && (subset & 3) != 0 ? 6 : 0;
  }

  @Test
  void theGloveGameHasItsKnownValues() {
    Attribution attribution = of(new long[3], 0, AttributionTest::gloves);
    assertThat(log2Shares(attribution)).containsExactly(new double[] {1, 1, 4}, within(1e-9));
    Attribution.Credit left = attribution.credits().get(2);
    assertThat(
            new double[] {
              left.alone().factor(), left.inLadderOrder().factor(), left.last().factor()
            })
        .containsExactly(new double[] {1, 64, 64}, within(1e-6));
    assertThat(attribution.synergy(0, 1))
        .as("right gloves replace each other")
        .isCloseTo(1.0 / 8, within(1e-9));
    assertThat(attribution.synergy(0, 2))
        .as("a left and a right glove help each other")
        .isCloseTo(8, within(1e-9));
  }

  /**
   * With 1 after 0, the orders are 012, 021 and 201. Player 2 completes the pair in the first two.
   */
  @Test
  void requirementsRuleOutOrders() {
    Attribution attribution = of(new long[] {0, 1, 0}, 0, AttributionTest::gloves);
    assertThat(log2Shares(attribution)).containsExactly(new double[] {2, 0, 4}, within(1e-9));
    assertThat(attribution.synergy(0, 1)).isNaN();
  }

  @Test
  void sampledSharesCoverTheTruthAndStillMultiplyToTheTotal() {
    Attribution attribution = of(new long[] {0, 1, 0}, 300, AttributionTest::gloves);
    assertThat(attribution.credits().get(2).share().interval())
        .matches(interval -> interval.holds(16) && interval.high() < 2 * interval.low());
    assertThat(Arrays.stream(log2Shares(attribution)).sum()).isCloseTo(6, within(1e-9));
  }

  @Test
  void addedLastLeavesOutWhatRequiresThePlayer() {
    Orders orders =
        new Orders(Stream.of(0L, 0L, 2L, 0L).map(mask -> new Ablation.Player("t", mask)).toList());
    assertThat(IntStream.range(0, 4).mapToLong(player -> orders.last(player).before()))
        .containsExactly(0b1110L, 0b1001L, 0b1011L, 0b0111L);
    assertThat(orders.alone(2).before()).isEqualTo(0b0010L);
    assertThat(orders.inLadderOrder(3).before()).isEqualTo(0b0111L);
  }

  @Test
  void sampledOrdersAreValidAndAboutEquallyLikely() {
    Orders orders =
        new Orders(Stream.of(0L, 0L, 2L, 0L).map(mask -> new Ablation.Player("t", mask)).toList());
    Map<List<Integer>, Long> counts =
        orders.sample(2400, 1).stream()
            .collect(Collectors.groupingBy(order -> order, Collectors.counting()));
    assertThat(counts.keySet()).hasSize(12).allMatch(order -> order.indexOf(1) < order.indexOf(2));
    assertThat(counts.values()).allMatch(count -> count > 150 && count < 250);
  }

  /** The definition: the mean gain over all orders, each of them listed. */
  @Test
  void sharesAreThoseOfListingEveryOrder() {
    long[] requires = {0, 0, 0b1, 0, 0b10};
    double[] worth = new Random(1).doubles(32, 0, 10).toArray();
    List<List<Integer>> orders = ordersAfter(0, requires);
    assertThat(orders).hasSize(120 / 2 / 2);
    double[] shares = new double[requires.length];
    for (List<Integer> order : orders) {
      int subset = 0;
      for (int player : order) {
        shares[player] += (worth[subset | 1 << player] - worth[subset]) / orders.size();
        subset |= 1 << player;
      }
    }
    Attribution attribution = of(requires, 0, subset -> worth[(int) subset]);
    assertThat(log2Shares(attribution)).containsExactly(shares, within(1e-6));
    assertThat(attribution.credits())
        .as("one instance shows no spread")
        .allMatch(credit -> credit.share().interval() == null);
  }

  private static List<List<Integer>> ordersAfter(long subset, long[] requires) {
    List<List<Integer>> orders = new ArrayList<>();
    for (int player = 0; player < requires.length; player++) {
      if ((subset >> player & 1) == 0 && (subset & requires[player]) == requires[player]) {
        for (List<Integer> rest : ordersAfter(subset | 1L << player, requires)) {
          orders.add(Stream.concat(Stream.of(player), rest.stream()).toList());
        }
      }
    }
    return orders.isEmpty() ? List.of(List.of()) : orders;
  }

  /** k players are worth k(k - 1) / 2, so one that joins k others gains k, and any two gain 1. */
  @Test
  void oneSampledOrderStillGivesEveryColumnAndEverySynergy() {
    long[] requires = {0, 0, 0, 0, 0, 0b11, 0b1100};
    Attribution attribution =
        of(requires, 1, subset -> Long.bitCount(subset) * (Long.bitCount(subset) - 1) / 2.0);
    assertThat(attribution.credits().stream().map(credit -> Math.round(credit.alone().factor())))
        .containsExactly(1L, 1L, 1L, 1L, 1L, 4L, 4L);
    assertThat(attribution.credits().stream().map(credit -> Math.round(credit.last().factor())))
        .containsExactly(32L, 32L, 32L, 32L, 64L, 64L, 64L);
    for (int one = 0; one < requires.length; one++) {
      for (int other = 0; other < one; other++) {
        double synergy = (requires[one] >> other & 1) == 1 ? Double.NaN : 2;
        assertThat(attribution.synergy(one, other)).isCloseTo(synergy, within(1e-9));
        assertThat(attribution.synergy(other, one)).isCloseTo(synergy, within(1e-9));
      }
    }
    assertThat(sentences(attribution)).anyMatch(sentence -> sentence.contains("1 sampled order"));
  }

  @Test
  void listingSubsetsStopsOneBeyondTheMost() {
    Orders orders = new Orders(Collections.nCopies(3, new Ablation.Player("t", 0)));
    assertThat(orders.subsets(7)).as("so that a caller sees that 7 are too few").hasSize(8);
    assertThat(orders.subsets(3)).containsExactly(0L, 1L, 2L, 4L);
  }

  private static Repeat solved(long nodes) {
    return Fixtures.repeat(1, Status.SOLVED, nodes, 1, 0, 0);
  }

  /** A row for each instance: the runs with no player, x, y, both, and of a bystander. */
  private static Optional<Attribution> ofTwo(Repeat[]... rows) {
    List<ConfigResults> configs = new ArrayList<>();
    for (String name : List.of("none", "x", "y", "both", "bystander")) {
      int column = configs.size();
      configs.add(
          new ConfigResults(
              name,
              null,
              IntStream.range(0, rows.length)
                  .filter(i -> column < rows[i].length)
                  .mapToObj(
                      i ->
                          Outcome.of(
                              new Origin("i#" + i, "f", 1, "", 1L), List.of(rows[i][column])))
                  .toList()));
    }
    return Attribution.of(
        new Ablation(
            "none",
            "both",
            List.of(new Ablation.Player("x", 0), new Ablation.Player("y", 0)),
            Map.of(0L, "none", 1L, "x", 2L, "y", 3L, "both"),
            List.of()),
        Fixtures.results("s", configs, List.of(Measure.NODES)),
        Ratio.of(Measure.NODES).shifted(0));
  }

  @Test
  void onlyInstancesThatEverySubsetCountedTakePart() {
    Repeat[] whole = {solved(60), solved(30), solved(20), solved(10), solved(1)};
    Repeat[] unfinished = {solved(1), solved(1), solved(1)};
    Repeat[] wrong = {
      solved(1), solved(1), solved(1), Fixtures.repeat(1, Status.WRONG, 1, 1, 0, 0)
    };
    Repeat[] uncounted = {solved(1), solved(1), solved(1), solved(Fixtures.UNCOUNTED)};
    assertThat(ofTwo(unfinished, wrong, uncounted)).isEmpty();
    Attribution attribution = ofTwo(unfinished, whole, wrong, uncounted).orElseThrow();
    assertThat(attribution.credits())
        .extracting(credit -> credit.share().format())
        .containsExactly("2.00x", "3.00x");
    assertThat(sentences(attribution))
        .anyMatch(total -> total.endsWith("is 6.00x (one instance gives no interval)."))
        .contains(
            "The rule that matters most in nodes is y: 3.00x (one instance gives no interval).",
            "All 4 valid subsets were run.");
  }

  /**
   * A subset that was stopped costs more than it shows, so leaving it gains more, and reaching it
   * less.
   */
  @ParameterizedTest
  @CsvSource({
    "0, AT_LEAST, AT_LEAST, AT_LEAST",
    "1, EXACT, AT_MOST, AT_LEAST",
    "2, EXACT, AT_LEAST, AT_MOST",
    "3, AT_MOST, AT_MOST, AT_MOST"
  })
  void aStoppedSubsetMakesBounds(
      int stopped, Speedup.Bound total, Speedup.Bound x, Speedup.Bound y) {
    Repeat[] whole = {solved(60), solved(30), solved(20), solved(10)};
    Repeat[] limited = whole.clone();
    limited[stopped] = Fixtures.repeat(1, Status.NODE_LIMIT, 100, 1, 0, 0);
    Attribution attribution = ofTwo(whole, limited, whole).orElseThrow();
    assertThat(attribution.total().bound()).isEqualTo(total);
    assertThat(attribution.credits())
        .extracting(credit -> credit.share().bound())
        .containsExactly(x, y);
    assertThat(attribution.costs().limited()).isEqualTo(1);
    assertThat(sentences(attribution))
        .anyMatch(sentence -> sentence.contains("A limit stopped some subset on 1 instance"));
  }

  @Test
  void aSampleRunsEachStepOfItsOrdersAndEachPairOnTopOfWhatItRequires() {
    Orders orders =
        new Orders(
            Stream.of(0L, 0L, 0L, 0L, 0L, 0b11L, 0b1100L)
                .map(mask -> new Ablation.Player("t", mask))
                .toList());
    assertThat(orders.subsetsFor(List.of(List.of(4, 2, 0, 3, 6, 1, 5))))
        .contains(0b10000L, 0b10100L, 0b10101L, 0b11101L, 0b1011101L, 0b1011111L, 0b1111111L);
    assertThat(orders.subsetsForPairs()).contains(0b1111L, 0b101111L, 0b1001111L, 0b1101111L);
  }

  @Test
  void oneTechniqueHasOneOrder() {
    assertThat(new Orders(List.of(new Ablation.Player("t", 0))).sample(1, 1))
        .containsExactly(List.of(0));
  }
}
