package prunelab.harness.hunt;

import java.time.Duration;

/** A hunt's time, which runs from now. A seed therefore fixes a hunt's path, but not its length. */
record Deadline(Duration budget, long started) {
  Deadline(Duration budget) {
    this(budget, System.nanoTime());
  }

  /** The share of the budget that is gone. */
  double spent() {
    return (double) (System.nanoTime() - started) / (double) budget.toNanos();
  }

  boolean isOver() {
    return spent() >= 1;
  }
}
