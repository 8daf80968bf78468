package prunelab.problems.egyptian;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import prunelab.search.Search;

/**
 * The {@code best} solver: iterative deepening in {@code long}s, with three additions.
 *
 * <ul>
 *   <li>Each number of terms is first tried under small caps on the denominators, since an early
 *       solution bounds everything after it.
 *   <li>Under a cap, the later terms cover at least 1/cap each, which bounds a term from below too.
 *   <li>The last two terms, 1/x + 1/y = a/b, come from the cheapest of three complete lists: every
 *       x; the multiples of b's large prime, which divides x or y; or the divisors in (ax - b)(ay -
 *       b) = b^2.
 * </ul>
 */
final class EgyptianByDivisors {
  private static final long NO_CAP = Long.MAX_VALUE / 4;
  private static final int CAP_GROWTH = 24;
  private static final int CAPPED_ROUNDS = 3;

  /** Below so many candidates, factoring costs more than it can save. */
  private static final int FEW = 48;

  /** Keeps rounding in the floating-point bounds on the safe side. */
  private static final double MARGIN = 1e-9;

  private final Search search;
  private final Fraction fraction;
  private final long userCap;
  private final PrimeStack factors = new PrimeStack();
  private long[] divisors = new long[64];
  private long[] terms = {};
  private long[] best = {};
  private long largePrime;

  /** The largest last denominator that is still of interest. */
  private long cap;

  EgyptianByDivisors(Fraction fraction, long cap, Search search) {
    this.search = search;
    this.fraction = fraction;
    userCap = cap == EgyptianFractions.NO_CAP ? NO_CAP : cap;
  }

  /** Throws {@link ArithmeticException} if a number that matters outgrows a {@code long}. */
  Expansion shortest() {
    long common = Divisors.gcd(fraction.numerator(), fraction.denominator());
    long a = fraction.numerator() / common;
    long b = fraction.denominator() / common;
    factors.addThoseOf(b, search);
    largePrime = factors.get(factors.size() - 1);
    if (Residues.ruleOut(a, b, userCap, factors)) {
      return Expansion.NONE;
    }
    if (a == 1 && b <= userCap) {
      return new Expansion(List.of(BigInteger.valueOf(b)));
    }
    for (int count = 2; count < userCap; count++) {
      terms = new long[count];
      long trial = b;
      for (int round = count > 3 ? 0 : CAPPED_ROUNDS;
          round <= CAPPED_ROUNDS && trial != NO_CAP;
          round++) {
        cap = trial = Math.min(userCap, round == CAPPED_ROUNDS ? NO_CAP : trial * CAP_GROWTH);
        extend(0, a, b, 1);
        if (best.length > 0) {
          List<BigInteger> denominators = new ArrayList<>();
          for (long term : best) {
            denominators.add(BigInteger.valueOf(term));
          }
          return new Expansion(denominators);
        } else if (trial == userCap) {
          break;
        }
      }
    }
    return Expansion.NONE;
  }

  /** Covers a/b with the terms from {@code chosen} on, all over {@code previous}. */
  private void extend(int chosen, long a, long b, long previous) {
    search.enter();
    int left = terms.length - chosen;
    long first = Math.max(previous, b / a) + 1;
    if (cap < NO_CAP) {
      double forThis = (double) a / (double) b * (1 + MARGIN) - (left - 1.0) / (double) cap;
      first = forThis <= 0 ? Long.MAX_VALUE : Math.max(first, (long) (1 / forThis));
    }
    long last = Math.multiplyExact(b, left) / a;
    if (left == 2) {
      if (first <= Math.min(last, cap - 1)) {
        finish(a, b, first, Math.min(last, cap - 1));
      }
      return;
    }
    int known = factors.size();
    if (chosen > 0) {
      factors.addThoseOf(previous, search);
    }
    for (long term = first; term <= last && term < cap; term++) {
      terms[chosen] = term;
      long bottom = Math.multiplyExact(b, term);
      extend(chosen + 1, a * term - b, bottom, term);
    }
    factors.truncate(known);
  }

  /** Tries the last two terms, with x from {@code first} to {@code last}. */
  private void finish(long top, long bottom, long first, long last) {
    if (last - first < FEW) {
      tryEach(top, bottom, first, last, 1);
      return;
    }
    long common = Divisors.gcd(bottom, top);
    long a = top / common;
    long b = bottom / common;
    long firstY = 2 * b / a;
    long multiples =
        b % largePrime == 0 ? (last - first + cap - firstY) / largePrime : Long.MAX_VALUE;
    if (multiples >= FEW && tryDivisors(a, b, first, Math.min(last - first, multiples))) {
      return;
    }
    if (multiples < last - first) {
      tryEach(a, b, roundUp(first), last, largePrime);
      tryEach(a, b, roundUp(firstY), cap, largePrime);
    } else {
      tryEach(a, b, first, last, 1);
    }
  }

  private long roundUp(long number) {
    return (number + largePrime - 1) / largePrime * largePrime;
  }

  /** Tries one of the last two terms at each step of a range. */
  private void tryEach(long a, long b, long first, long last, long step) {
    search.work((last - first) / step);
    for (long term = first; term <= last; term += step) {
      long rest = Math.multiplyExact(a, term) - b;
      long product = Math.multiplyExact(b, term);
      if (rest > 0 && product % rest == 0) {
        offer(term, product / rest);
      }
    }
  }

  /**
   * Tries each divisor d = ax - b of b^2, unless there are more of those than {@code alternative}.
   */
  private boolean tryDivisors(long a, long b, long first, long alternative) {
    int known = factors.size();
    if (terms.length > 2) {
      factors.addThoseOf(terms[terms.length - 3], search);
    }
    int count = listDivisors(b, alternative);
    factors.truncate(known);
    long least = a * first - b;
    long residue = least % a;
    for (int i = 0; i < count; i++) {
      long divisor = divisors[i];
      if (divisor >= least && divisor % a == residue) {
        long x = (divisor + b) / a;
        // y is bx / d. Only a y near or below the cap needs to be exact.
        if ((double) b * (double) x / (double) divisor < 2.0 * (double) cap || cap == NO_CAP) {
          long common = Divisors.gcd(b, divisor);
          offer(x, Math.multiplyExact(b / common, x / (divisor / common)));
        }
      }
    }
    return count > 0;
  }

  /**
   * Lists the divisors of b^2 below b and returns their count, or 0 if that would exceed {@code
   * most}.
   */
  private int listDivisors(long b, long most) {
    int count = 1;
    divisors[0] = 1;
    long rest = b;
    for (int f = 0; f < factors.size(); f++) {
      long prime = factors.get(f);
      long limit = (b - 1) / prime;
      int from = 0;
      for (; rest % prime == 0; rest /= prime) {
        for (int twice = 0; twice < 2; twice++) {
          int end = count;
          if (divisors.length < 2 * end + 1) {
            divisors = Arrays.copyOf(divisors, 4 * end);
          }
          long[] list = divisors;
          for (int i = from; i < end; i++) {
            list[count] = list[i] * prime;
            count += (int) ((list[i] - limit - 1) >>> 63);
          }
          from = end;
        }
        if (count > most) {
          return 0;
        }
      }
    }
    search.work(count);
    return count;
  }

  private void offer(long one, long other) {
    long x = Math.min(one, other);
    long y = Math.max(one, other);
    if (y > NO_CAP / 2 && cap == NO_CAP) {
      throw new ArithmeticException("a term outgrows a long");
    }
    if (x < y && y <= cap && (terms.length == 2 || x > terms[terms.length - 3])) {
      best = terms.clone();
      best[best.length - 2] = x;
      best[best.length - 1] = y;
      cap = y - 1;
    }
  }
}
