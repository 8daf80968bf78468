package prunelab.estimate;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import prunelab.search.Memo;

/**
 * Chooses the nodes of a level to go on with, and raises their weights so that the estimate stays
 * unbiased. Nodes that the same moves lead to mostly have the same state, so they form a stratum
 * for which one can stand (Chen's stratified sampling). Where their states do differ, that costs
 * only precision.
 */
final class Thinning {
  private static final int ROUNDS = 6;

  /**
   * So much more is shared equally among the top-level branches, so that a small one is estimated
   * too.
   */
  private static final double FOR_EACH_BRANCH = 0.2;

  private final List<Node> nodes;
  private final int[] stratumOf;
  private final int[] sizes;
  private final double[] weights;
  private final List<Tally.@Nullable Account> accounts = new ArrayList<>();
  private int strata;

  private Thinning(List<Node> nodes) {
    this.nodes = nodes;
    stratumOf = new int[nodes.size()];
    sizes = new int[nodes.size()];
    weights = new double[nodes.size()];
    Memo byKin = new Memo();
    for (int i = 0; i < stratumOf.length; i++) {
      Node node = nodes.get(i);
      int stratum = (int) byKin.get(0, node.kin);
      if (stratum == Memo.ABSENT) {
        stratum = strata++;
        accounts.add(node.account);
        byKin.put(0, node.kin, stratum);
      }
      stratumOf[i] = stratum;
      sizes[stratum]++;
      weights[stratum] += node.weight;
    }
  }

  /** About {@code width} of the nodes, in their order. */
  static List<Node> of(List<Node> nodes, int width, SplittableRandom random) {
    if (nodes.size() <= width) {
      return nodes;
    }
    Thinning thinning = new Thinning(nodes);
    return thinning.draw(thinning.shares(width), random);
  }

  /**
   * A stratum's claim goes by the fourth root of its weight, since a rare state can have a huge
   * subtree.
   */
  private double[] claims() {
    double[] claims =
        Arrays.stream(weights, 0, strata).map(weight -> Math.sqrt(Math.sqrt(weight))).toArray();
    Map<Tally.@Nullable Account, Double> byBranch = new HashMap<>();
    for (int stratum = 0; stratum < strata; stratum++) {
      byBranch.merge(accounts.get(stratum), claims[stratum], Double::sum);
    }
    double extra = FOR_EACH_BRANCH * Arrays.stream(claims).sum() / byBranch.size();
    for (int stratum = 0; stratum < strata; stratum++) {
      claims[stratum] *= 1 + extra / requireNonNull(byBranch.get(accounts.get(stratum)));
    }
    return claims;
  }

  /** The draws that each stratum may expect. What a small one cannot use goes to the others. */
  private double[] shares(int width) {
    double[] claims = claims();
    double scale = 0;
    for (int round = 0; round < ROUNDS; round++) {
      double left = width;
      double open = 0;
      for (int stratum = 0; stratum < strata; stratum++) {
        if (scale * claims[stratum] >= sizes[stratum]) {
          left -= sizes[stratum];
        } else {
          open += claims[stratum];
        }
      }
      scale = left / open;
    }
    double found = scale;
    return Arrays.stream(claims).map(claim -> found * claim).toArray();
  }

  /**
   * Draws are systematic, across the strata and within each, which spreads them evenly through the
   * tree.
   */
  private List<Node> draw(double[] shares, SplittableRandom random) {
    double[] gaps = new double[strata];
    double[] untilNext = new double[strata];
    double untilNextRare = random.nextDouble();
    for (int stratum = 0; stratum < strata; stratum++) {
      boolean isRare = shares[stratum] < 1;
      untilNextRare -= isRare ? shares[stratum] : 0;
      gaps[stratum] = weights[stratum] / Math.max(1, Math.floor(shares[stratum]));
      untilNext[stratum] =
          !isRare || untilNextRare < 0
              ? random.nextDouble() * gaps[stratum]
              : Double.POSITIVE_INFINITY;
      untilNextRare += untilNextRare < 0 ? 1 : 0;
    }
    List<Node> kept = new ArrayList<>();
    for (int i = 0; i < stratumOf.length; i++) {
      int stratum = stratumOf[i];
      Node node = nodes.get(i);
      untilNext[stratum] -= node.weight;
      if (shares[stratum] >= sizes[stratum]) {
        kept.add(node);
      } else if (untilNext[stratum] < 0) {
        double covered = gaps[stratum] * Math.ceil(-untilNext[stratum] / gaps[stratum]);
        untilNext[stratum] += covered;
        node.weight = covered / Math.min(1, shares[stratum]);
        kept.add(node);
      }
    }
    return kept;
  }
}
