package prunelab.problems.packing;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prunelab.search.Search;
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

  /** The search must refuse one bin too few, and pack the fewest. */
  private static void assertExact(Case given, IntFunction<@Nullable List<long[]>> search) {
    assertThat(search.apply(given.fewest - 1)).as("%s", given).isNull();
    assertPacked(given, requireNonNull(search.apply(given.fewest), given::toString));
  }

  private static void assertPacked(Case given, List<long[]> bins) {
    for (long[] bin : bins) {
      assertThat(Arrays.stream(bin).sum()).as("%s", given).isLessThanOrEqualTo(given.capacity);
    }
    assertThat(bins).as("%s", given).hasSize(given.fewest);
    assertThat(bins.stream().flatMapToLong(Arrays::stream).sorted().toArray())
        .as("%s", given)
        .isEqualTo(Arrays.stream(given.items).sorted().toArray());
  }

  private static @Nullable List<long[]> into(Packer packer, int bins) {
    long[][] packing = packer.into(bins);
    return packing == null ? null : new ArrayList<>(List.of(packing));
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
          for (Stock keyed : List.of(stock, TOO_MANY_KINDS)) {
            Failures failures = new Failures(keyed, given.fewest);
            assertExact(
                given, bins -> PlainSearch.pack(stock, given.capacity, bins, failures, budget));
          }
        });
  }

  /** Few items have too few subsets for the search to give up. */
  @Test
  void coverSearchIsExact() {
    forEach(
        CASES.stream()
            .filter(given -> 1 << given.items.length <= 64 * Stock.of(given.items).kinds())
            .toList(),
        (given, budget) ->
            assertExact(
                given,
                bins -> new CoverSearch(Stock.of(given.items), given.capacity, budget).pack(bins)));
  }

  @Test
  void pairSearchIsExact() {
    forEach(CASES, PackingTest::assertPairSearchIsExact);
  }

  @Test
  void dominanceKeepsTheOptimum() {
    for (Case given : CASES) {
      Stock rest = Stock.of(given.items);
      int fixed = Dominance.takeBins(rest, given.capacity).size();
      assertThat(fixed + fewestBins(rest.items(), given.capacity))
          .as("%s", given)
          .isEqualTo(given.fewest);
    }
  }

  /** Multiples of a factor, with up to three strays, in bins that need not be a multiple. */
  @Test
  void dividingByAFactorIsExact() {
    Random random = new Random(1);
    Search search = Searches.unlimited();
    int divided = 0;
    for (int i = 0; i < 600; i++) {
      long step = 2L + random.nextInt(9);
      long capacity = 12 * step + random.nextLong(12 * step);
      long[] items = random.longs(12, 1, 12).map(item -> item * step).toArray();
      for (int stray = 0; stray < i % 4; stray++) {
        items[stray] += random.nextLong(1, step);
      }
      Case given = new Case(items, capacity, fewestBins(items, capacity));
      assertExact(given, bins -> into(new Packer(items, capacity, search), bins));
      for (int bins = given.fewest - 1; bins <= given.fewest; bins++) {
        int asked = bins;
        Factor factor = Factor.find(Stock.of(items), capacity, bins, search);
        if (factor != null) {
          divided++;
          List<long[]> packing =
              factor.pack((steps, wide) -> into(new Packer(steps, wide, search), asked));
          assertThat(packing != null).as("%s", given).isEqualTo(bins == given.fewest);
          if (packing != null) {
            assertPacked(given, packing);
          }
        }
      }
    }
    assertThat(divided).isGreaterThan(200);
  }

  /**
   * Bins cut into three or four leave no room, and are too many for the plain search that ends a
   * dive.
   */
  @Test
  void pairSearchFindsPlantedPackings() {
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
    forEach(cases, PackingTest::assertPairSearchIsExact);
  }

  /** Also with no dives, so that the branching alone must find the packing, and in short turns. */
  private static void assertPairSearchIsExact(Case given, Budget budget) {
    for (int nodesADive : new int[] {1, 0}) {
      PairSearch search = new PairSearch(Stock.of(given.items), given.capacity, nodesADive);
      assertExact(given, bins -> inTurns(search, bins, budget.search));
      assertThat(search.binsNeeded).as("%s", given).isLessThanOrEqualTo(given.fewest);
    }
  }

  private static @Nullable List<long[]> inTurns(PairSearch pairs, int bins, Search search) {
    for (long steps = 1000; ; steps *= 2) {
      try {
        return pairs.pack(bins, new Budget(search, steps));
      } catch (Budget.Spent undecided) {
        // It goes on with more.
      }
    }
  }

  /** Were the best bin undervalued, the prices would refute stocks that fit. */
  @Test
  void theKnapsackFindsTheMostValuableBin() {
    Random random = new Random(1);
    forEach(
        CASES,
        (given, budget) -> {
          // Sizes this large are rounded to the table's grid.
          long scale = random.nextBoolean() ? 1 : 1_000_003;
          long capacity = given.capacity * scale;
          long[] items = Arrays.stream(given.items).map(item -> item * scale).toArray();
          Stock stock = Stock.of(items);
          long[] prices = random.longs(stock.kinds(), 0, 30).toArray();
          Pair apart = new Pair(items[0], items[items.length / 2]);
          long best = 0;
          for (int set = 0; set < 1 << items.length; set++) {
            int members = set;
            long[] bin =
                IntStream.range(0, items.length)
                    .filter(i -> (members >> i & 1) != 0)
                    .mapToLong(i -> items[i])
                    .toArray();
            if (Arrays.stream(bin).sum() <= capacity && apart.joinIn(bin).length == bin.length) {
              best =
                  Math.max(best, Arrays.stream(bin).map(item -> prices[stock.kindOf(item)]).sum());
            }
          }
          Knapsack knapsack =
              new Knapsack(stock, capacity, new Conflicts(stock, List.of(apart)), budget);
          assertThat(knapsack.solve(prices, 0, Long.MAX_VALUE)).as("%s", given).isEqualTo(best);
          assertThat(knapsack.solve(prices, 0, 2)).as("%s", given).isGreaterThanOrEqualTo(best);
        });
  }

  /** The sticks are odd, so each needs an odd piece. */
  @ParameterizedTest
  @CsvSource({"0, false", "1, false", "3, true", "5, true"})
  void evenPiecesDoNotStall(int strays, boolean fits) {
    long[] items = new Random(1).longs(64, 1, 100_000).map(item -> 2 * item).toArray();
    for (int stray = 0; stray < strays; stray++) {
      items[stray]++;
    }
    while (Arrays.stream(items).sum() % 6 != (strays == 0 ? 0 : 3)
        || (strays == 0 && Arrays.stream(items).sum() % 4 == 0)) {
      items[63] += 2;
    }
    int sticks = strays == 0 ? 2 : 3;
    Packer packer =
        new Packer(items, Arrays.stream(items).sum() / sticks, Searches.upTo(5_000_000));
    assertThat(packer.into(sticks) != null).isEqualTo(fits);
  }

  @ParameterizedTest
  @CsvSource({"1, 100000000", "20000000, 50000000"})
  void largeHerdsDoNotStall(long lightest, long heaviest) {
    long[] items = new Random(2).longs(500, lightest, heaviest).toArray();
    Packer packer = new Packer(items, 100_000_000, Searches.upTo(20_000_000));
    List<long[]> packing = null;
    int bins = 0;
    while (packing == null) {
      packing = into(packer, ++bins);
    }
    assertPacked(new Case(items, 100_000_000, bins), packing);
  }

  @Test
  void tripletsDoNotStall() {
    Random random = new Random(1);
    long[] items = new long[180];
    for (int i = 0; i < items.length; i += 3) {
      items[i] = random.nextLong(3800, 4700);
      items[i + 1] = random.nextLong(2501, (10_000 - items[i]) / 2);
      items[i + 2] = 10_000 - items[i] - items[i + 1];
    }
    Packer packer = new Packer(items, 10_000, Searches.upTo(50_000_000));
    assertExact(new Case(items, 10_000, 60), bins -> into(packer, bins));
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
  void pairSearchIsExactWhereTheRelaxationMisleads(long capacity, String sizes) {
    long[] items = Stream.of(sizes.split(" ")).mapToLong(Long::parseLong).toArray();
    forEach(
        List.of(new Case(items, capacity, fewestBins(items, capacity))),
        PackingTest::assertPairSearchIsExact);
  }
}
