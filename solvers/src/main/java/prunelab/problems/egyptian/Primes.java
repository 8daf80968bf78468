package prunelab.problems.egyptian;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Factors and divisors. */
final class Primes {
  private Primes() {}

  static long gcd(long a, long b) {
    return b == 0 ? a : gcd(b, a % b);
  }

  /** Adds the primes of a number, by trial division. */
  static void addFactors(long number, Set<Long> primes) {
    long rest = number;
    for (long prime = 2; prime <= rest / prime; prime++) {
      while (rest % prime == 0) {
        primes.add(prime);
        rest /= prime;
      }
    }
    if (rest > 1) {
      primes.add(rest);
    }
  }

  /** The divisors of {@code root} squared that are below {@code root}, given all of its primes. */
  static List<BigInteger> lowerDivisorsOfSquare(BigInteger root, Set<Long> primes) {
    List<BigInteger> divisors = new ArrayList<>(List.of(BigInteger.ONE));
    for (long factor : primes) {
      BigInteger prime = BigInteger.valueOf(factor);
      int coprime = divisors.size();
      BigInteger power = BigInteger.ONE;
      for (BigInteger rest = root.pow(2);
          rest.mod(prime).signum() == 0;
          rest = rest.divide(prime)) {
        power = power.multiply(prime);
        for (int i = 0; i < coprime; i++) {
          BigInteger divisor = divisors.get(i).multiply(power);
          if (divisor.compareTo(root) < 0) {
            divisors.add(divisor);
          }
        }
      }
    }
    return divisors;
  }
}
