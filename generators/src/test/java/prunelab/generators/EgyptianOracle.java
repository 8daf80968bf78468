package prunelab.generators;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import prunelab.problems.egyptian.EgyptianFractions;
import prunelab.problems.egyptian.Expansion;
import prunelab.problems.egyptian.Fraction;

final class EgyptianOracle implements Oracle<Fraction, Expansion> {
  @Override
  public EgyptianFractions problem() {
    return new EgyptianFractions();
  }

  @Override
  public List<Integer> smallSizes() {
    return List.of(2, 5, 7, 11, 12, 13, 15, 19, 24);
  }

  /** Sets of ever more terms, and for each count an ever larger last one. */
  @Override
  public String bruteForce(Fraction fraction) {
    for (int count = 1; ; count++) {
      long last = smallestLast(fraction.numerator(), fraction.denominator(), count, 1);
      if (last < Long.MAX_VALUE) {
        return count + " " + last;
      }
    }
  }

  private static long smallestLast(long a, long b, int count, long previous) {
    long best = Long.MAX_VALUE;
    for (long term = previous + 1; a > 0 && a * term <= count * b; term++) {
      if (count == 1) {
        return b % a == 0 && b / a > previous ? b / a : best;
      }
      best =
          Math.min(best, smallestLast(a * term - b, Math.multiplyExact(b, term), count - 1, term));
    }
    return best;
  }

  @Override
  public List<Expansion> spoiled(Fraction fraction, Expansion right) {
    List<BigInteger> terms = right.denominators();
    List<BigInteger> halved =
        terms.stream().flatMap(term -> Stream.of(term.shiftLeft(1), term.shiftLeft(1))).toList();
    return List.of(new Expansion(terms.subList(1, terms.size())), new Expansion(halved));
  }

  @Override
  public Fraction hard() {
    return new Fraction(732, 733);
  }
}
