package prunelab.problems.egyptian;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Common divisors, and those of a square. */
final class Divisors {
  private Divisors() {}

  static long gcd(long a, long b) {
    return b == 0 ? a : gcd(b, a % b);
  }

  /** The divisors of {@code root} squared that are below {@code root}, given all of its primes. */
  static List<BigInteger> lowerDivisorsOfSquare(BigInteger root, PrimeStack primes) {
    List<BigInteger> divisors = new ArrayList<>(List.of(BigInteger.ONE));
    for (int f = 0; f < primes.size(); f++) {
      BigInteger prime = BigInteger.valueOf(primes.get(f));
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
