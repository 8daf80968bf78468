package prunelab.estimate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import prunelab.search.Move;

/**
 * Nodes by level and by top-level branch. That is a root where the search makes attempts, and else
 * a root's child.
 */
final class Tally {
  /** The nodes under one top-level move. */
  static final class Account {
    private final Move move;
    private double nodes;

    private Account(Move move) {
      this.move = move;
    }
  }

  /** Beyond these, later moves share the last account. */
  private static final int MOST_ACCOUNTS = 10_000;

  private static final Move OTHERS = new Move("the later moves", 0, 0, false);

  private final SortedMap<Integer, Account> accounts = new TreeMap<>();
  private double[] byLevel = new double[0];
  private double total;

  static boolean isTopLevel(int level, Move move, @Nullable Account above) {
    return above == null && (move.isAttempt() || level == 2);
  }

  /** That of the top-level move with this place among its siblings. */
  Account account(int place, Move move) {
    return accounts.computeIfAbsent(
        Math.min(place, MOST_ACCOUNTS), at -> new Account(at < MOST_ACCOUNTS ? move : OTHERS));
  }

  void add(int level, @Nullable Account account, double nodes) {
    if (level > byLevel.length) {
      byLevel = Arrays.copyOf(byLevel, level);
    }
    if (level > 0) {
      byLevel[level - 1] += nodes;
    }
    if (account != null) {
      account.nodes += nodes;
    }
    total += nodes;
  }

  double total() {
    return total;
  }

  /** The nodes under the top-level move with this place. */
  double under(int place) {
    Account account = accounts.get(place);
    return account == null ? 0 : account.nodes;
  }

  boolean isLast(int place) {
    return place == accounts.lastKey();
  }

  /** The mean of some tallies of one tree. */
  static Tally mean(List<Tally> tallies) {
    Tally mean = new Tally();
    for (Tally tally : tallies) {
      tally.accounts.forEach(
          (place, account) ->
              mean.account(place, account.move).nodes += account.nodes / tallies.size());
      for (int level = 1; level <= tally.byLevel.length; level++) {
        mean.add(level, null, tally.byLevel[level - 1] / tallies.size());
      }
    }
    return mean;
  }

  Estimate as(Estimate.Kind kind, CountRange whole, IntFunction<CountRange> ofBranch, String why) {
    List<Estimate.Part> parts = new ArrayList<>();
    accounts.forEach(
        (place, account) -> {
          CountRange branch = ofBranch.apply(place);
          parts.add(
              new Estimate.Part(account.move.text(), account.nodes, branch.low(), branch.high()));
        });
    return new Estimate(
        kind, Math.max(whole.low(), total), whole.low(), whole.high(), why, parts, byLevel);
  }
}
