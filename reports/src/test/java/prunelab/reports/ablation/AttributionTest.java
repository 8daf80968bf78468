package prunelab.reports.ablation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import prunelab.reports.folder.Ablation;
import prunelab.reports.folder.Origin;
import prunelab.reports.folder.Status;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Outcome;
import prunelab.reports.model.Run;
import prunelab.reports.model.SuiteResults;

class AttributionTest {
  /** A run in which a subset saves 2^worth nodes on its one instance. */
  private static Attribution of(long[] requires, int sampledOrders, LongToDoubleFunction worth) {
    List<Ablation.Player> players =
        Arrays.stream(requires).mapToObj(mask -> new Ablation.Player("t", mask)).toList();
    Orders orders = new Orders(players);
    List<List<Integer>> sample = orders.sample(sampledOrders);
    Map<Long, String> names = new TreeMap<>();
    List<ConfigResults> configs = new ArrayList<>();
    for (long subset : sample.isEmpty() ? orders.subsets(1000) : orders.subsetsFor(sample)) {
      names.put(subset, "c" + subset);
      long nodes = Math.round(Math.pow(2, 40 - worth.applyAsDouble(subset)));
      Outcome outcome =
          Outcome.of(
              new Origin("i#1", "f", 1, "", 1L),
              List.of(new Run(1, Status.SOLVED, nodes, 1, 0, 0)));
      configs.add(new ConfigResults("c" + subset, null, List.of(outcome)));
    }
    return Attribution.of(
            new Ablation("a", "b", players, names, sample),
            new SuiteResults("s", configs, List.of(Measure.NODES)))
        .orElseThrow();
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
              left.alone().factor(), left.inPostsOrder().factor(), left.last().factor()
            })
        .containsExactly(new double[] {1, 64, 64}, within(1e-6));
    assertThat(attribution.synergy()[0][1])
        .as("right gloves replace each other")
        .isCloseTo(1.0 / 8, within(1e-9));
    assertThat(attribution.synergy()[0][2])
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
    assertThat(attribution.synergy()[0][1]).isNaN();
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
    assertThat(orders.inPostsOrder(3).before()).isEqualTo(0b0111L);
  }

  @Test
  void sampledOrdersAreValidAndAboutEquallyLikely() {
    Orders orders =
        new Orders(Stream.of(0L, 0L, 2L, 0L).map(mask -> new Ablation.Player("t", mask)).toList());
    Map<List<Integer>, Long> counts =
        orders.sample(2400).stream()
            .collect(Collectors.groupingBy(order -> order, Collectors.counting()));
    assertThat(counts.keySet()).hasSize(12).allMatch(order -> order.indexOf(1) < order.indexOf(2));
    assertThat(counts.values()).allMatch(count -> count > 150 && count < 250);
  }
}
