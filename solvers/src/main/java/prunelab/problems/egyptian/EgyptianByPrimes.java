package prunelab.problems.egyptian;

import java.math.BigInteger;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import prunelab.search.Search;

/**
 * The {@code best} solver under a small cap, where sums are long or do not exist. Times the least
 * common multiple of all denominators, the task is a subset sum. It decides on the denominators
 * with the largest prime factor first. Once those are past, no later term can mend the remainder
 * modulo that prime, so nearly every wrong choice fails at once.
 */
final class EgyptianByPrimes {
  static final long HIGHEST_CAP = 256;

  /** Keeps rounding in the floating-point bounds on the safe side. */
  private static final double MARGIN = 1e-9;

  private final Search search;
  private final Fraction fraction;
  private final int[] denominators;
  private final BigInteger multiple;
  private final BigInteger[] weights;

  /**
   * What divides every weight from an index on; null where that is the same as for the index
   * before.
   */
  private final @Nullable BigInteger[] divisorFrom;

  /** The largest sum of so many terms from an index on. */
  private final double[][] mostFrom;

  private int[] terms = {};
  private int[] best = {};
  private int cap;
  private boolean lackedTerms;

  EgyptianByPrimes(Fraction fraction, int cap, Search search) {
    this.search = search;
    this.fraction = fraction;
    this.cap = cap;
    denominators =
        IntStream.rangeClosed(2, cap)
            .boxed()
            .sorted(Comparator.comparingInt(EgyptianByPrimes::rank).reversed())
            .mapToInt(Integer::intValue)
            .toArray();
    multiple =
        IntStream.of(denominators)
            .mapToObj(BigInteger::valueOf)
            .reduce(BigInteger.ONE, (all, next) -> all.multiply(next).divide(all.gcd(next)));
    int count = denominators.length;
    weights =
        IntStream.of(denominators)
            .mapToObj(term -> multiple.divide(BigInteger.valueOf(term)))
            .toArray(BigInteger[]::new);
    divisorFrom = new BigInteger[count + 1];
    mostFrom = new double[count + 1][count + 2];
    BigInteger divisor = BigInteger.ZERO;
    for (int index = count - 1; index >= 0; index--) {
      BigInteger wider = divisor.gcd(weights[index]);
      divisorFrom[index + 1] = wider.equals(divisor) || index == count - 1 ? null : divisor;
      divisor = wider;
      for (int taken = 1; taken <= count + 1; taken++) {
        mostFrom[index][taken] =
            Math.max(
                mostFrom[index + 1][taken],
                1.0 / denominators[index] + mostFrom[index + 1][taken - 1]);
      }
    }
  }

  /** By the largest prime factor, and then by its power. */
  private static int rank(int number) {
    int prime = 2;
    int power = 1;
    for (int rest = number; rest > 1; ) {
      if (rest % prime == 0) {
        rest /= prime;
        power *= prime;
      } else {
        prime++;
        power = 1;
      }
    }
    return prime * (int) (HIGHEST_CAP + 1) + power;
  }

  Expansion shortest() {
    BigInteger[] target =
        multiple
            .multiply(BigInteger.valueOf(fraction.numerator()))
            .divideAndRemainder(BigInteger.valueOf(fraction.denominator()));
    lackedTerms = target[1].signum() == 0;
    for (int count = 1; best.length == 0 && lackedTerms; count++) {
      lackedTerms = false;
      terms = new int[count];
      extend(0, 0, target[0], (double) fraction.numerator() / fraction.denominator());
    }
    return best.length == 0
        ? Expansion.NONE
        : new Expansion(IntStream.of(best).mapToObj(BigInteger::valueOf).toList());
  }

  /**
   * Covers the remainder, which is also given as a fraction, with denominators from an index on.
   */
  private void extend(int chosen, int from, BigInteger remainder, double roughly) {
    search.enter();
    if (remainder.signum() == 0) {
      int[] sum = IntStream.of(terms).limit(chosen).sorted().toArray();
      if (sum[chosen - 1] <= cap) {
        best = sum;
        cap = sum[chosen - 1] - 1;
      }
      return;
    }
    for (int index = from; index < denominators.length; index++) {
      BigInteger divisor = divisorFrom[index];
      if (divisor != null && remainder.mod(divisor).signum() != 0) {
        return;
      }
      if (chosen == terms.length || mostFrom[index][terms.length - chosen] < roughly - MARGIN) {
        lackedTerms |= mostFrom[index][denominators.length] >= roughly - MARGIN;
        return;
      }
      if (denominators[index] <= cap && weights[index].compareTo(remainder) <= 0) {
        terms[chosen] = denominators[index];
        extend(
            chosen + 1,
            index + 1,
            remainder.subtract(weights[index]),
            roughly - 1.0 / denominators[index]);
      }
    }
  }
}
