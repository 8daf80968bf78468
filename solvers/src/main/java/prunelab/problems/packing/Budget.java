package prunelab.problems.packing;

import prunelab.search.Search;

/** The work that an attempt may do, in steps of about a nanosecond. It never depends on a clock. */
final class Budget {
  /** Ends an attempt that has used up its budget, or sees that it would. */
  static final class Spent extends RuntimeException {

    Spent() {
      super(null, null, false, false);
    }
  }

  private static final int STEPS_A_NODE = 20;

  final Search search;
  private long left;

  Budget(Search search, long steps) {
    this.search = search;
    left = steps;
  }

  /** Counts a node that takes so many steps beyond the usual. */
  void enter(int steps) {
    search.enter();
    spend(STEPS_A_NODE + steps);
  }

  void spend(long steps) {
    search.work(steps);
    left -= steps;
    if (left < 0) {
      throw new Spent();
    }
  }
}
