package prunelab.problems.cats;

import static java.util.stream.Collectors.joining;

import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import prunelab.search.Solution;

/**
 * Who rides where.
 *
 * @param weights the cats, in any order
 * @param carOf each of those cats' car, from 0
 */
public record Seating(int cars, long[] weights, int[] carOf) implements Solution {
  @Override
  public String answer() {
    return Integer.toString(cars);
  }

  /** Such as {@code 7+3 6+2}. */
  @Override
  public String witness() {
    Map<Integer, StringJoiner> loads = new TreeMap<>();
    for (int cat = 0; cat < weights.length; cat++) {
      loads
          .computeIfAbsent(carOf[cat], car -> new StringJoiner("+"))
          .add(Long.toString(weights[cat]));
    }
    return loads.values().stream().map(StringJoiner::toString).collect(joining(" "));
  }
}
