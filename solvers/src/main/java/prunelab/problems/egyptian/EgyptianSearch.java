package prunelab.problems.egyptian;

import static prunelab.problems.egyptian.EgyptianTechnique.BEST_LAST;
import static prunelab.problems.egyptian.EgyptianTechnique.LAST_TERM;
import static prunelab.problems.egyptian.EgyptianTechnique.LAST_TWO;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import prunelab.search.Search;

/**
 * The post's iterative deepening on the number of terms. With k terms to go, the next denominator
 * lies between 1/r and k/r for the remainder r. The post rounds 1/r down before it multiplies by k,
 * which loses 7/12 = 1/3 + 1/4, and its products overflow; here all arithmetic is exact.
 *
 * <p>Time grows doubly exponentially with the number of terms.
 */
final class EgyptianSearch {
  /**
   * A range that starts higher starts here. It is then too long ever to end, so nothing is missed.
   */
  private static final long HIGHEST_START = Long.MAX_VALUE / 2;

  /** Below so many candidates, trying each is quicker than listing divisors. */
  private static final int WORTH_FACTORING = 2_000;

  private final Search search;
  private final Fraction fraction;
  private final long cap;
  private long[] terms = {};
  private Remainder[] rests = {};
  private Expansion best = Expansion.NONE;
  private long bestLast = Long.MAX_VALUE;

  EgyptianSearch(Fraction fraction, long cap, Search search) {
    this.search = search;
    this.fraction = fraction;
    this.cap = cap == EgyptianFractions.NO_CAP ? Long.MAX_VALUE : cap;
  }

  Expansion shortest() {
    for (int count = 1; !best.exists() && count < cap; count++) {
      terms = new long[count];
      rests = Arrays.copyOf(rests, count);
      rests[count - 1] = new Remainder();
      rests[0].set(fraction.numerator(), fraction.denominator());
      if (search.attempts("terms: %d", count) && needsBranching(0)) {
        extend(0);
      }
    }
    return best;
  }

  /**
   * Enters the node after the first {@code chosen} terms. Most are leaves, and this way they cost
   * no recursive call.
   */
  private boolean needsBranching(int chosen) {
    search.enter(chosen);
    Remainder rest = rests[chosen];
    if (!rest.isPositive()) {
      return false;
    }
    if (chosen < terms.length - 1) {
      return true;
    }
    if (rest.isUnit()) {
      offer(chosen, rest.denominator().divide(rest.numerator()));
    }
    return false;
  }

  /** Tries every way to cover what the first {@code chosen} terms leave. */
  private void extend(int chosen) {
    Remainder rest = rests[chosen];
    int left = terms.length - chosen;
    rest.reduce();
    long first =
        Math.max(Math.min(rest.inverseTimes(1), HIGHEST_START), chosen == 0 ? 0 : terms[chosen - 1])
            + 1;
    long last = Math.min(rest.inverseTimes(left), cap - 1);
    if (search.uses(LAST_TWO) && left == 2 && last - first > WORTH_FACTORING) {
      // 1/x + 1/y = a/b means (ax - b)(ay - b) = b^2, so the divisors of b^2 give every x.
      search.cut(LAST_TWO, chosen);
      offerPairs(chosen, rest.numerator(), rest.denominator());
      return;
    }
    Remainder next = rests[chosen + 1];
    for (long term = first; term <= last; term++) {
      if (search.uses(BEST_LAST) && term >= bestLast) {
        // Denominators ascend, so the last one would be larger still.
        search.cut(BEST_LAST, chosen);
        return;
      }
      next.setToDifference(rest, term);
      terms[chosen] = term;
      if (search.uses(LAST_TERM) && left == 2 && next.isPositive() && !next.isUnit()) {
        // The last term has no choice: it is the remainder, if that is a unit fraction.
        search.cut(LAST_TERM, chosen);
        search.work(1);
      } else if (search.tries(chosen, "1/%d", term) && needsBranching(chosen + 1)) {
        extend(chosen + 1);
      }
    }
  }

  private void offerPairs(int chosen, BigInteger a, BigInteger b) {
    PrimeStack primes = new PrimeStack();
    primes.addThoseOf(fraction.denominator(), search);
    for (int i = 0; i < chosen; i++) {
      primes.addThoseOf(terms[i], search);
    }
    List<BigInteger> divisors = Divisors.lowerDivisorsOfSquare(b, primes);
    search.work(Long.SIZE * (long) divisors.size());
    for (BigInteger divisor : divisors) {
      if (divisor.add(b).mod(a).signum() == 0) {
        offer(chosen, divisor.add(b).divide(a), b.pow(2).divide(divisor).add(b).divide(a));
      }
    }
  }

  /** Keeps the sum of the chosen terms and this tail, if it ascends and beats the best so far. */
  private void offer(int chosen, BigInteger... tail) {
    BigInteger last = tail[tail.length - 1];
    boolean ascends = chosen == 0 || tail[0].compareTo(BigInteger.valueOf(terms[chosen - 1])) > 0;
    boolean allowed = cap == Long.MAX_VALUE || last.compareTo(BigInteger.valueOf(cap)) <= 0;
    if (ascends && allowed && (!best.exists() || last.compareTo(best.last()) < 0)) {
      List<BigInteger> all = new ArrayList<>();
      for (int i = 0; i < chosen; i++) {
        all.add(BigInteger.valueOf(terms[i]));
      }
      all.addAll(List.of(tail));
      search.found();
      best = new Expansion(all);
      bestLast = last.min(BigInteger.valueOf(Long.MAX_VALUE)).longValue();
    }
  }
}
