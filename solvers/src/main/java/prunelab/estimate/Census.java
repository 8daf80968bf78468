package prunelab.estimate;

import org.jspecify.annotations.Nullable;
import prunelab.search.Move;

/** Counts every node of a search that is small enough. */
final class Census extends Metered {
  final Tally tally = new Tally();
  boolean hasQueue;
  private Tally.@Nullable Account account;
  private int accountLevel;
  private int accounts;

  Census(Effort effort) {
    super(effort);
  }

  @Override
  public void node(int level, Move move) {
    effort.node(level);
    if (level <= accountLevel) {
      account = null;
    }
    if (Tally.isTopLevel(level, move, account)) {
      account = tally.account(accounts++, move);
      accountLevel = level;
    }
    tally.add(level, account, 1);
  }

  @Override
  public void taken(int level, Move state) {
    hasQueue = true;
    effort.node(0);
    tally.add(0, null, 1);
  }
}
