package prunelab.problems.packing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prunelab.search.Searches;

/**
 * Each part on its own against brute force. Behind {@link Packer} a fault can hide: plain search
 * settles small cases before the relaxation runs, and large ones have no known answer.
 */
class PackingTest {
  private static final List<Case> CASES = cases();
  private static final Stock TOO_MANY_KINDS = Stock.of(LongStream.rangeClosed(1, 140).toArray());

  private record Case(long[] items, long capacity, int fewest) {
    @Override
    public String toString() {
      return Arrays.toString(items) + " in bins of " + capacity;
    }
  }

  /** Items of all sizes, or of sizes around a third of a bin, where the bounds are weakest. */
  private static List<Case> cases() {
    Random random = new Random(1);
    List<Case> cases = new ArrayList<>();
    for (int i = 0; i < 1500; i++) {
      long capacity = 6L + random.nextInt(i % 3 == 0 ? 100 : 20);
      int count = 1 + random.nextInt(12);
      long[] items =
          (i % 2 == 0
                  ? random.longs(count, 1, capacity + 1)
                  : random.longs(count, capacity / 6, capacity * 2 / 3))
              .toArray();
      cases.add(new Case(items, capacity, fewestBins(items, capacity)));
    }
    return cases;
  }

  /**
   * For each set of items, the least length that they take when none may cross the end of a bin.
   */
  private static int fewestBins(long[] items, long capacity) {
    long[] length = new long[1 << items.length];
    Arrays.fill(length, 1, length.length, Long.MAX_VALUE);
    for (int set = 0; set < length.length; set++) {
      long room = capacity - length[set] % capacity;
      for (int i = 0; i < items.length; i++) {
        long longer = length[set] + (items[i] > room ? room : 0) + items[i];
        length[set | 1 << i] = Math.min(length[set | 1 << i], longer);
      }
    }
    return (int) ((length[length.length - 1] + capacity - 1) / capacity);
  }

  /** Hands the test a budget that never runs out. */
  private static void forEach(List<Case> cases, BiConsumer<Case, Budget> test) {
    cases.forEach(each -> test.accept(each, new Budget(Searches.unlimited(), Long.MAX_VALUE)));
  }

  private static void assertPacked(Case given, BinCompletion search) {
    List<Long> items = new ArrayList<>();
    for (int[] bin : search.packed) {
      long[] sizes = Arrays.stream(bin).mapToLong(kind -> search.stock.sizes()[kind]).toArray();
      assertThat(Arrays.stream(sizes).sum()).as("%s", given).isLessThanOrEqualTo(given.capacity);
      Arrays.stream(sizes).forEach(items::add);
    }
    assertThat(search.packed).as("%s", given).hasSize(given.fewest);
    assertThat(items.stream().sorted().toList())
        .as("%s", given)
        .isEqualTo(Arrays.stream(given.items).sorted().boxed().toList());
  }

  @Test
  void theQuickBoundsNeverExceedTheOptimum() {
    for (Case given : CASES) {
      assertThat(Bounds.binsNeeded(Stock.of(given.items), given.capacity))
          .as("%s", given)
          .isLessThanOrEqualTo(given.fewest);
    }
  }

  @Test
  void plainSearchIsExact() {
    forEach(
        CASES,
        (given, budget) -> {
          Stock stock = Stock.of(given.items);
          Failures failures = new Failures(stock, given.fewest);
          PlainSearch search = new PlainSearch(stock, given.capacity, failures, budget);
          assertThat(search.pack(given.fewest - 1, stock.total())).as("%s", given).isFalse();
          assertThat(search.pack(given.fewest, stock.total())).as("%s", given).isTrue();
          assertPacked(given, search);
        });
  }

  @Test
  void guidedSearchIsExact() {
    forEach(CASES, PackingTest::assertGuidedSearchIsExact);
  }

  /**
   * Bins cut into three or four leave no room, and are too many for the plain search that ends a
   * dive.
   */
  @Test
  void guidedSearchFindsPlantedPackings() {
    Random random = new Random(1);
    List<Case> cases = new ArrayList<>();
    for (int i = 0; i < 40; i++) {
      LongStream.Builder items = LongStream.builder();
      for (int bin = 0; bin < 12; bin++) {
        long[] cut = random.longs(2 + i % 2, 60 - 15 * (i % 2), 90 - 30 * (i % 2)).toArray();
        Arrays.stream(cut).forEach(items);
        items.add(220 - Arrays.stream(cut).sum());
      }
      cases.add(new Case(items.build().toArray(), 220, 12));
    }
    forEach(cases, PackingTest::assertGuidedSearchIsExact);
  }

  /** Also without a memo of failures, as for a stock with too many kinds for a key. */
  private static void assertGuidedSearchIsExact(Case given, Budget budget) {
    Stock stock = Stock.of(given.items);
    for (Stock keyed : List.of(stock, TOO_MANY_KINDS)) {
      Relaxation relaxation = new Relaxation(given.capacity);
      for (int bins = given.fewest - 1; bins <= given.fewest; bins++) {
        GuidedSearch search =
            new GuidedSearch(stock, given.capacity, relaxation, new Failures(keyed, bins), budget);
        assertThat(search.packAll(bins)).as("%s", given).isEqualTo(bins == given.fewest);
        assertThat(search.binsNeeded).as("%s", given).isLessThanOrEqualTo(given.fewest);
        if (bins == given.fewest) {
          assertPacked(given, search);
        }
      }
    }
  }

  /** Were the best bin undervalued, the prices would refute stocks that fit. */
  @Test
  void theKnapsackFindsTheMostValuableBin() {
    Random random = new Random(1);
    Knapsack knapsack = new Knapsack();
    forEach(
        CASES,
        (given, budget) -> {
          Stock stock = Stock.of(given.items);
          long[] prices = random.longs(stock.kinds(), 0, 30).toArray();
          long[] best = new long[(int) given.capacity + 1];
          for (int kind = 0; kind < prices.length; kind++) {
            int size = (int) stock.sizes()[kind];
            for (int copy = 0; copy < stock.counts()[kind]; copy++) {
              for (int load = best.length - 1; load >= size; load--) {
                best[load] = Math.max(best[load], best[load - size] + prices[kind]);
              }
            }
          }
          assertThat(knapsack.solve(stock, given.capacity, prices, budget))
              .as("%s", given)
              .isEqualTo(best[best.length - 1]);
        });
  }

  /** With bins from 0 to 3, 122 single items fill both words of a key. */
  @ParameterizedTest
  @CsvSource({"5, true", "70, true", "122, true", "123, false", "140, false"})
  void aFailureIsRememberedForThatRemainderAlone(int kinds, boolean remembered) {
    Stock stock = Stock.of(LongStream.rangeClosed(1, kinds).toArray());
    Failures failures = new Failures(stock, 3);
    failures.add(stock, 2);
    assertThat(IntStream.rangeClosed(0, 3).mapToObj(bins -> failures.contains(stock, bins)))
        .containsExactly(false, false, remembered, false);
    for (int kind = 0; kind < kinds; kind++) {
      Stock less = stock.copy();
      less.add(new int[] {kind}, -1);
      for (int bins = 0; bins <= 3; bins++) {
        assertThat(failures.contains(less, bins))
            .as("without kind %d in %d bins", kind, bins)
            .isFalse();
      }
      failures.add(less, 1);
    }
  }

  /**
   * Random cases almost never get past the dive. The relaxation allows the first two a bin less
   * than any packing does, and leads the others into a dead end.
   */
  @ParameterizedTest
  @CsvSource({
    "81, 4 6 6 9 16 29 32 37 40 62",
    "44, 6 10 11 13 14 17 19 19 20 22 22 22 25",
    "20, 2 2 3 4 5 5 6 6 6 6 6 8",
    "58, 6 9 9 13 16 17 20 21 21 23 23 26 27",
    "38, 4 4 5 7 7 8 10 11 17 20 23 23 24 25",
    "26, 2 3 5 5 6 8 9 9 10 11 11 11 13"
  })
  void guidedSearchIsExactWhereTheRelaxationMisleads(long capacity, String sizes) {
    long[] items = Stream.of(sizes.split(" ")).mapToLong(Long::parseLong).toArray();
    forEach(
        List.of(new Case(items, capacity, fewestBins(items, capacity))),
        PackingTest::assertGuidedSearchIsExact);
  }
}
