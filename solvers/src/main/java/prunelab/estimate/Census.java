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

  Census(StepMeter meter) {
    super(meter);
  }

  @Override
  public void node(int level, Move move) {
    meter.node(level);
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
    meter.node(0);
    tally.add(0, null, 1);
  }
}
