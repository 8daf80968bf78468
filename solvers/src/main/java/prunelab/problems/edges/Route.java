package prunelab.problems.edges;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import prunelab.search.Solution;

/**
 * A path and its cost, which is -1 if there is no path.
 *
 * @param steps for each arc of the path, twice its number, plus 1 if it is free
 */
public record Route(long cost, int[] steps) implements Solution {
  static final Route NONE = new Route(-1, new int[0]);

  @Override
  public String answer() {
    return Long.toString(cost);
  }

  /** The arcs by their place in the input, from 1, with a star on the free ones. */
  @Override
  public String witness() {
    return Arrays.stream(steps)
        .mapToObj(step -> (step / 2 + 1) + (step % 2 == 1 ? "*" : ""))
        .collect(joining(" "));
  }
}
