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
   * Valid orders, all about equally likely, in antithetic pairs: a player that comes early in one
   * comes late in the other, so that much of their luck cancels. A larger sample extends a smaller.
   */
  public List<List<Integer>> sample(int count, long seed) {
    Random random = new Random(seed);
    List<List<Integer>> sample = new ArrayList<>();
    while (sample.size() < count) {
      List<Integer> order = shuffled(random);
      sample.add(order);
      sample.add(mirrored(order, shuffled(random)));
    }
    return List.copyOf(sample.subList(0, count));
  }

  /** Ladder order, after many swaps of neighbours that keep it valid. */
  private List<Integer> shuffled(Random random) {
    int size = requires.length;
    List<Integer> order = new ArrayList<>(IntStream.range(0, size).boxed().toList());
    for (int swaps = 0; swaps < 10 * size * size * size && size > 1; swaps++) {
      int at = random.nextInt(size - 1);
      if (random.nextBoolean() && (requires[order.get(at + 1)] & (1L << order.get(at))) == 0) {
        Collections.swap(order, at, at + 1);
      }
    }
    return order;
  }

  /**
   * The order backwards. Players that requirements tie together cannot be reversed, so they fill
   * their group's places in the sequence that they have in {@code other}. That favours no order.
   */
  private List<Integer> mirrored(List<Integer> order, List<Integer> other) {
    List<Integer> waiting = new ArrayList<>(other);
    List<Integer> mirror = new ArrayList<>();
    for (int at = order.size() - 1; at >= 0; at--) {
      long group = groupOf(order.get(at));
      Integer next =
          waiting.stream().filter(player -> (group & 1L << player) != 0).findFirst().orElseThrow();
      waiting.remove(next);
      mirror.add(next);
    }
    return mirror;
  }

  /** The players that a chain of requirements, in either direction, ties to this one. */
  private long groupOf(int player) {
    long group = 1L << player;
    for (long before = 0; before != group; ) {
      before = group;
      for (int other = 0; other < requires.length; other++) {
        long tied = requires[other] | 1L << other;
        group |= (tied & group) == 0 ? 0 : tied;
      }
    }
    return group;
  }

  /** The subsets that sampled orders and the other columns of a report need. */
  public Set<Long> subsetsFor(List<List<Integer>> orders) {
    Set<Long> subsets = new TreeSet<>(Set.of(0L));
    orders.forEach(order -> stepsOf(order, 0).forEach(step -> subsets.add(step.after())));
    for (int player = 0; player < requires.length; player++) {
      Stream.of(alone(player), inLadderOrder(player), last(player))
          .forEach(step -> subsets.addAll(List.of(step.before, step.after())));
    }
    return subsets;
  }

  /** The subsets that the map of pairs needs: each pair on top of what it requires. */
  public Set<Long> subsetsForPairs() {
    Set<Long> subsets = new TreeSet<>();
    for (int player = 0; player < requires.length; player++) {
      for (int other = 0; other < player; other++) {
        long base = requires[player] | requires[other];
        subsets.addAll(
            List.of(
                base, base | 1L << player, base | 1L << other, base | 1L << player | 1L << other));
      }
    }
    return subsets;
  }

  /** Joining only what the player requires. */
  Step alone(int player) {
    return new Step(requires[player], player, 1);
  }

  Step inLadderOrder(int player) {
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
