package prunelab.reports.ablation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import prunelab.reports.folder.Ablation;

/**
 * The orders in which techniques can be added, each after those that it requires. A technique's
 * Shapley share is its mean gain over all such orders (Faigle and Kern's value under precedence
 * constraints).
 */
public final class Orders {
  /** A subset, a player that may join it, and the share of the orders in which that happens. */
  record Step(long before, int player, double weight) {
    long after() {
      return before | 1L << player;
    }
  }

  private final long[] requires;

  public Orders(List<Ablation.Player> players) {
    requires = players.stream().mapToLong(Ablation.Player::requires).toArray();
  }

  long everyone() {
    return (1L << requires.length) - 1;
  }

  boolean mayJoin(long subset, int player) {
    return (subset & (1L << player)) == 0 && (requires[player] & ~subset) == 0;
  }

  /** The valid subsets, smallest first, or the first {@code most} and one more. */
  public List<Long> subsets(int most) {
    List<Long> subsets = new ArrayList<>(List.of(0L));
    Set<Long> seen = new HashSet<>(subsets);
    for (int i = 0; i < subsets.size(); i++) {
      for (int player = 0; player < requires.length && subsets.size() <= most; player++) {
        long larger = subsets.get(i) | 1L << player;
        if (mayJoin(subsets.get(i), player) && seen.add(larger)) {
          subsets.add(larger);
        }
      }
    }
    return subsets;
  }

  /** Every step of every order, weighted by counting the orders that lead to it and on from it. */
  List<Step> allSteps() {
    List<Step> steps = new ArrayList<>();
    for (long subset : subsets(Integer.MAX_VALUE - 1)) {
      IntStream.range(0, requires.length)
          .filter(player -> mayJoin(subset, player))
          .forEach(player -> steps.add(new Step(subset, player, 0)));
    }
    Map<Long, Double> leadingTo = new HashMap<>(Map.of(0L, 1.0));
    steps.forEach(
        step ->
            leadingTo.merge(step.after(), leadingTo.getOrDefault(step.before, 0.0), Double::sum));
    Map<Long, Double> onFrom = new HashMap<>(Map.of(everyone(), 1.0));
    for (int i = steps.size() - 1; i >= 0; i--) {
      onFrom.merge(
          steps.get(i).before, onFrom.getOrDefault(steps.get(i).after(), 0.0), Double::sum);
    }
    double orders = onFrom.getOrDefault(0L, 1.0);
    return steps.stream()
        .map(
            step ->
                new Step(
                    step.before,
                    step.player,
                    leadingTo.getOrDefault(step.before, 0.0)
                        * onFrom.getOrDefault(step.after(), 0.0)
                        / orders))
        .toList();
  }

  static List<Step> stepsOf(List<Integer> order, double weight) {
    List<Step> steps = new ArrayList<>();
    long subset = 0;
    for (int player : order) {
      steps.add(new Step(subset, player, weight));
      subset |= 1L << player;
    }
    return steps;
  }

  /**
   * Valid orders, all about equally likely: the post's, shuffled by swaps of neighbours that keep
   * it valid.
   */
  public List<List<Integer>> sample(int count) {
    Random random = new Random(1);
    int size = requires.length;
    List<Integer> order = new ArrayList<>(IntStream.range(0, size).boxed().toList());
    List<List<Integer>> sample = new ArrayList<>();
    while (sample.size() < count) {
      for (int swaps = 0; swaps < 10 * size * size * size && size > 1; swaps++) {
        int at = random.nextInt(size - 1);
        if (random.nextBoolean() && (requires[order.get(at + 1)] & (1L << order.get(at))) == 0) {
          Collections.swap(order, at, at + 1);
        }
      }
      sample.add(List.copyOf(order));
    }
    return sample;
  }

  /** The subsets that sampled orders and the other columns of a report need. */
  public List<Long> subsetsFor(List<List<Integer>> orders) {
    Set<Long> subsets = new TreeSet<>(Set.of(0L));
    orders.forEach(order -> stepsOf(order, 0).forEach(step -> subsets.add(step.after())));
    for (int player = 0; player < requires.length; player++) {
      Stream.of(alone(player), inPostsOrder(player), last(player))
          .forEach(step -> subsets.addAll(List.of(step.before, step.after())));
      for (int other = 0; other < player; other++) {
        long base = requires[player] | requires[other];
        subsets.addAll(
            List.of(
                base, base | 1L << player, base | 1L << other, base | 1L << player | 1L << other));
      }
    }
    return List.copyOf(subsets);
  }

  /** Joining only what the player requires. */
  Step alone(int player) {
    return new Step(requires[player], player, 1);
  }

  Step inPostsOrder(int player) {
    return new Step((1L << player) - 1, player, 1);
  }

  /** Joining all that do not require the player. */
  Step last(int player) {
    long others =
        IntStream.range(0, requires.length)
            .filter(other -> other != player && (requires[other] & (1L << player)) == 0)
            .mapToLong(other -> 1L << other)
            .sum();
    return new Step(others, player, 1);
  }
}
