package prunelab.estimate;

/**
 * What a stage of an estimate may still spend, in steps of about a nanosecond. It never reads a
 * clock.
 */
final class StepMeter {
  private static final int STEPS_A_BRANCH = 15;
  private static final int STEPS_A_NODE = 40;

  private static final int USUAL_LEVELS = 200;

  private final long allowed;
  private long spent;

  StepMeter(double steps) {
    allowed = (long) steps;
  }

  void branch() {
    spend(STEPS_A_BRANCH);
  }

  /** A very deep node belongs to a large instance, and mostly loops over a part of it. */
  void node(int level) {
    spend(STEPS_A_NODE + Math.max(0, level - USUAL_LEVELS));
  }

  void spend(long steps) {
    spent += steps;
    if (spent > allowed) {
      throw new Halt();
    }
  }

  long spent() {
    return spent;
  }

  /** The nodes that it pays for at most. */
  long nodes() {
    return allowed / STEPS_A_NODE;
  }

  boolean isSpent() {
    return spent > allowed;
  }
}
