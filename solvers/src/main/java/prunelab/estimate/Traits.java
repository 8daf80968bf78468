package prunelab.estimate;

import java.util.Arrays;
import java.util.List;
import prunelab.search.Move;

/**
 * Sums along a node's path, which stand in for the state that a search does not show. What a path
 * has used up, such as the room in a bag, mostly goes with one of them. The few nodes that have
 * used least can hold nearly all of the tree, so a sample must cover the whole range of each.
 */
final class Traits {
  private static final int COUNT = 4;
  private static final int BANDS = 24;

  static final Traits NONE = new Traits(new double[COUNT]);

  private final double[] sums;

  private Traits(double[] sums) {
    this.sums = sums;
  }

  /** Those of a child. The product suits a move such as "3 coins of 20". */
  Traits after(int place, Move move) {
    double first = (double) move.first();
    double second = (double) move.second();
    return new Traits(
        new double[] {
          sums[0] + place, sums[1] + first, sums[2] + second, sums[3] + first * second
        });
  }

  /** Each node's claim on a sample. Every trait that varies hands out 1 in all. */
  static double[] claims(List<Node> nodes) {
    double[] claims = new double[nodes.size()];
    for (int trait = 0; trait < COUNT; trait++) {
      double[] values = new double[claims.length];
      for (int i = 0; i < values.length; i++) {
        values[i] = nodes.get(i).traits.sums[trait];
      }
      spread(values, nodes, claims);
    }
    return claims;
  }

  /** Gives each band of the values' range the same, and divides that by weight. */
  private static void spread(double[] values, List<Node> nodes, double[] claims) {
    double least = values[0];
    double most = values[0];
    for (double value : values) {
      least = Math.min(least, value);
      most = Math.max(most, value);
    }
    if (least == most) {
      return;
    }
    int[] bands = new int[values.length];
    double[] weights = new double[BANDS];
    for (int i = 0; i < values.length; i++) {
      bands[i] = Math.min(BANDS - 1, (int) ((values[i] - least) / (most - least) * BANDS));
      weights[bands[i]] += nodes.get(i).weight;
    }
    double filled = (double) Arrays.stream(weights).filter(weight -> weight > 0).count();
    for (int i = 0; i < values.length; i++) {
      claims[i] += nodes.get(i).weight / weights[bands[i]] / filled;
    }
  }
}
