package prunelab.problems.egyptian;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import prunelab.input.Settings;
import prunelab.problems.Solving;
import prunelab.search.DeepThread;
import prunelab.search.Jobs;
import prunelab.search.Limits;
import prunelab.search.Run;
import prunelab.search.Searches;

class EgyptianFractionsTest {
  /**
   * Small numerators leave long ranges for the last two terms, which {@code best} and last-two then
   * get from divisors. A cap at the best last denominator must keep that sum.
   */
  @ParameterizedTest
  @CsvSource({"2, 3, 300", "3, 4, 300", "4, 5, 400", "5, 6, 400", "2, 4001, 4040"})
  void divisorsAgreeWithTryingEveryTermRightUpToACap(int numerator, int from, int to) {
    Jobs.run(
        1,
        () ->
            IntStream.rangeClosed(from, to)
                .forEach(denominator -> compare(numerator + " " + denominator)));
  }

  private static void compare(String text) {
    EgyptianFractions free = new EgyptianFractions();
    Expansion truth = Solving.run(free, "plain+best-last+last-term", text).solved();
    long cap = truth.last().longValueExact();
    EgyptianFractions capped =
        free.with(Settings.of("option", free.options(), Map.of("max-denominator", cap)));
    assertThat(
            Stream.of(free, capped)
                .map(problem -> Solving.run(problem, "all", text).solved().answer()))
        .as(text)
        .containsOnly(truth.answer());
    assertTunedSolverFinds(truth, free.parse(text));
  }

  /** From four terms on, {@code best} tries small caps first, and keeps the primes of its terms. */
  @ParameterizedTest
  @ValueSource(ints = {79, 127, 221, 256})
  void theTunedSolverAgreesOnLongerSums(int denominator) {
    EgyptianFractions problem = new EgyptianFractions();
    long compared =
        DeepThread.call(
            () -> {
              long longer = 0;
              for (int numerator = 1; numerator < denominator; numerator++) {
                Fraction fraction = new Fraction(numerator, denominator);
                Expansion truth =
                    Run.of(
                            problem,
                            fraction,
                            problem.switchboard().config("all"),
                            Limits.ofNodes(500))
                        .solution();
                if (truth != null) {
                  assertTunedSolverFinds(truth, fraction);
                  longer += truth.denominators().size() >= 4 ? 1 : 0;
                }
              }
              return longer;
            });
    assertThat(compared).isGreaterThan(10);
  }

  /** Directly, because {@code best} answers any arithmetic fault by running the switched search. */
  private static void assertTunedSolverFinds(Expansion truth, Fraction fraction) {
    for (long cap : new long[] {EgyptianFractions.NO_CAP, truth.last().longValueExact()}) {
      Expansion found = new EgyptianByDivisors(fraction, cap, Searches.unlimited()).shortest();
      new EgyptianFractions().check(fraction, found);
      assertThat(found.answer()).as("%s under %d", fraction, cap).isEqualTo(truth.answer());
    }
  }

  /** The truth comes from all subsets of the denominators. */
  @ParameterizedTest
  @ValueSource(ints = {2, 7, 12, 18})
  void underASmallCapEverySumThatExistsIsFoundAndNoOther(int cap) {
    long multiple = 12_252_240;
    Map<Long, Integer> bestBySum = new HashMap<>();
    for (int subset = 1; subset < 1 << (cap - 1); subset++) {
      int bits = subset;
      long sum =
          IntStream.rangeClosed(2, cap)
              .filter(term -> (bits >> (term - 2) & 1) == 1)
              .mapToLong(term -> multiple / term)
              .sum();
      bestBySum.merge(
          sum, 100 * Integer.bitCount(bits) + 33 - Integer.numberOfLeadingZeros(bits), Math::min);
    }
    for (int b = 2; b <= 60; b++) {
      for (int a = 1; a < b; a++) {
        Integer truth = multiple * a % b == 0 ? bestBySum.get(multiple * a / b) : null;
        Fraction fraction = new Fraction(a, b);
        assertThat(new EgyptianByPrimes(fraction, cap, Searches.unlimited()).shortest().answer())
            .as(a + "/" + b)
            .isEqualTo(truth == null ? "no solution" : truth / 100 + " " + truth % 100);
        PrimeStack primes = new PrimeStack();
        long common = Divisors.gcd(a, b);
        primes.addThoseOf(b / common, Searches.unlimited());
        assertThat(truth != null && Residues.ruleOut(a / common, b / common, cap, primes))
            .as(a + "/" + b)
            .isFalse();
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"48 49, 48", "16 17, 48", "53 157, 300", "933 934, 3000"})
  void aCapThatLeavesNoSumIsSeenAtOnce(String text, long cap) {
    EgyptianFractions free = new EgyptianFractions();
    EgyptianFractions capped =
        free.with(Settings.of("option", free.options(), Map.of("max-denominator", cap)));
    assertThat(
            Run.of(
                    capped,
                    capped.parse(text),
                    capped.switchboard().config("best"),
                    Limits.ofNodes(1000))
                .solved()
                .answer())
        .isEqualTo("no solution");
  }
}
