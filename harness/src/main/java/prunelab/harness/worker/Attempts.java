package prunelab.harness.worker;

/** Decides whether a run must be taken again, because much of it ran before it was compiled. */
final class Attempts {
  /** A time is taken again if the JIT used more than this share of it. */
  private static final double TOLERATED_JIT_SHARE = 0.02;

  /** A stopped run costs the whole limit to take again, and is a bound anyway. */
  private static final double TOLERATED_JIT_SHARE_IF_STOPPED = 0.25;

  private static final int MOST = 4;

  /** So many attempts may take the whole time limit each. */
  static final int MOST_IF_LONG = 2;

  /** Further ones start only within this much work, which the worker's watchdog allows for. */
  private static final double PATIENCE_MS = 4000;

  private final boolean timeMatters;
  private int made;
  private double workMs;

  /** Where only nodes count, a finished run is good however slow it was. */
  Attempts(boolean timeMatters) {
    this.timeMatters = timeMatters;
  }

  /** Takes the figures of each attempt in turn. The JIT's time is wall time, as is the run's. */
  boolean needAnother(boolean timedOut, double wallMs, double cpuMs, double jitMs) {
    made++;
    workMs += cpuMs + jitMs;
    boolean disturbed =
        timedOut
            ? jitMs > TOLERATED_JIT_SHARE_IF_STOPPED * wallMs
            : timeMatters && jitMs > TOLERATED_JIT_SHARE * wallMs;
    return disturbed && made < MOST && (made < MOST_IF_LONG || workMs < PATIENCE_MS);
  }
}
