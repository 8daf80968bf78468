package prunelab.problems.egyptian;

import java.math.BigInteger;
import java.util.BitSet;

/** A proof that a cap leaves no sum, which a search by size would never reach. */
final class Residues {
  /** With more multiples, their subsets reach every residue anyway. */
  private static final int MOST_MULTIPLES = 24;

  private Residues() {}

  /**
   * Let q be the power of a prime p in b, in lowest terms. Only the terms 1/(jq) can put q into the
   * sum's denominator, so some of their 1/j must add up to a/(b/q) modulo p.
   */
  static boolean ruleOut(long a, long b, long cap, PrimeStack primes) {
    for (int i = 0; i < primes.size(); i++) {
      long prime = primes.get(i);
      long rest = b;
      while (rest % prime == 0) {
        rest /= prime;
      }
      long multiples = cap / (b / rest);
      if (multiples < prime
          && multiples <= MOST_MULTIPLES
          && !sums(multiples, prime).get((int) (a * inverse(rest, prime) % prime))) {
        return true;
      }
    }
    return false;
  }

  private static BitSet sums(long multiples, long prime) {
    BitSet sums = BitSet.valueOf(new long[] {1});
    for (int j = 1; j <= multiples; j++) {
      long term = inverse(j, prime);
      for (int sum : sums.stream().toArray()) {
        sums.set((int) ((sum + term) % prime));
      }
    }
    return sums;
  }

  private static long inverse(long number, long prime) {
    return BigInteger.valueOf(number).modInverse(BigInteger.valueOf(prime)).longValue();
  }
}
