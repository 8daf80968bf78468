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
   * subtree. Each of the {@link Traits} adds as much again, or less where strata merge many nodes
   * and so tell the states apart themselves.
   */
  private double[] claims() {
    double[] claims =
        Arrays.stream(weights, 0, strata).map(weight -> Math.sqrt(Math.sqrt(weight))).toArray();
    double forATrait = Arrays.stream(claims).sum() * Math.pow((double) strata / nodes.size(), 2);
    double[] byTraits = Traits.claims(nodes);
    for (int i = 0; i < stratumOf.length; i++) {
      claims[stratumOf[i]] += forATrait * byTraits[i];
    }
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
   * The strata that get a draw. Those with less than one to expect duel with their neighbours for
   * it (pivotal sampling), which spreads them evenly through the tree. A fixed stride would do so
   * too, but falls in step with the tree: of a binary one it can keep only the left children.
   */
  private boolean[] drawn(double[] shares, SplittableRandom random) {
    boolean[] drawn = new boolean[strata];
    int holder = 0;
    double held = 0;
    for (int stratum = 0; stratum < strata; stratum++) {
      double both = held + shares[stratum];
      if (shares[stratum] >= 1) {
        drawn[stratum] = true;
      } else if (both < 1) {
        holder = random.nextDouble() * both < held ? holder : stratum;
        held = both;
      } else {
        boolean holderWins = random.nextDouble() * (2 - both) < 1 - shares[stratum];
        drawn[holderWins ? holder : stratum] = true;
        holder = holderWins ? stratum : holder;
        held = both - 1;
      }
    }
    drawn[holder] |= random.nextDouble() < held;
    return drawn;
  }

  /** A stratum's weight is cut into equal slices, and a random point of each picks a node. */
  private List<Node> draw(double[] shares, SplittableRandom random) {
    boolean[] drawn = drawn(shares, random);
    double[] passed = new double[strata];
    double[] point = random.doubles(strata).toArray();
    List<Node> kept = new ArrayList<>();
    for (int i = 0; i < stratumOf.length; i++) {
      int stratum = stratumOf[i];
      Node node = nodes.get(i);
      if (shares[stratum] >= sizes[stratum]) {
        kept.add(node);
      } else if (drawn[stratum]) {
        double slice = weights[stratum] / Math.max(1, Math.floor(shares[stratum]));
        passed[stratum] += node.weight / slice;
        int hits = 0;
        for (; point[stratum] < passed[stratum]; hits++) {
          point[stratum] = Math.floor(point[stratum]) + 1 + random.nextDouble();
        }
        if (hits > 0) {
          node.weight = hits * slice / Math.min(1, shares[stratum]);
          kept.add(node);
        }
      }
    }
    return kept;
  }
}
