package prunelab.problems.egyptian;

import java.math.BigInteger;
import java.util.List;
import java.util.StringJoiner;
import prunelab.search.Solution;

/**
 * A sum of unit fractions. Its objective value is the number of terms, then the last denominator.
 *
 * @param denominators ascending; empty if a cap on them leaves no solution
 */
public record Expansion(List<BigInteger> denominators) implements Solution {
  static final Expansion NONE = new Expansion(List.of());

  boolean exists() {
    return !denominators.isEmpty();
  }

  BigInteger last() {
    return denominators.get(denominators.size() - 1);
  }

  @Override
  public String answer() {
    return exists() ? denominators.size() + " " + last() : "no solution";
  }

  @Override
  public String output() {
    StringJoiner line = new StringJoiner(" ").setEmptyValue(answer());
    for (BigInteger denominator : denominators) {
      line.add(denominator.toString());
    }
    return line.toString();
  }
}
