package prunelab.problems.egyptian;

import java.util.Arrays;
import prunelab.search.Search;

/** The primes of a fraction's denominator and of the terms chosen so far, as a stack. */
final class PrimeStack {
  /**
   * No product of more distinct primes fits a {@code long}, but those of cancelled terms stay
   * listed.
   */
  private long[] primes = new long[64];

  private int size;

  int size() {
    return size;
  }

  long get(int index) {
    return primes[index];
  }

  /** Forgets the primes that were added since the stack had this size. */
  void truncate(int earlierSize) {
    size = earlierSize;
  }

  /** Adds the new primes of a number, by trial division. */
  void addThoseOf(long number, Search search) {
    long rest = number;
    for (int i = 0; i < size; i++) {
      while (rest % primes[i] == 0) {
        rest /= primes[i];
      }
    }
    long divisor = 2;
    for (;
        divisor * divisor <= rest;
        divisor += divisor < 5 ? divisor - 1 : divisor % 6 == 5 ? 2 : 4) {
      if (rest % divisor == 0) {
        add(divisor);
        do {
          rest /= divisor;
        } while (rest % divisor == 0);
      }
    }
    search.work(divisor);
    if (rest > 1) {
      add(rest);
    }
  }

  private void add(long prime) {
    if (size == primes.length) {
      primes = Arrays.copyOf(primes, 2 * size);
    }
    primes[size++] = prime;
  }
}
