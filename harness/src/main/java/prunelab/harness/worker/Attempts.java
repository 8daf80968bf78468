package prunelab.harness.worker;

import prunelab.search.End;

/** Decides whether a run must be taken again, because the JIT or another process held it up. */
final class Attempts {
  /** A time is taken again if the JIT used more than this share of it. */
  private static final double TOLERATED_JIT_SHARE = 0.02;

  /** A stopped run costs the whole limit to take again, and is a bound anyway. */
  private static final double TOLERATED_JIT_SHARE_IF_STOPPED = 0.25;

  /** With less of the processor than this, the run was waiting for something else. */
  private static final double LEAST_CPU_SHARE = 0.5;

  private static final int USUAL_MOST = 4;

  /** So many attempts may take the whole time limit each. */
  static final int MOST_IF_LONG = 2;

  /** Further ones start only within this much work, which the worker's watchdog allows for. */
  private static final double PATIENCE_MS = 4000;

  private final boolean timeMatters;
  private int made;
  private double workMs;

  /** Where only nodes count, a finished run is good however long it waited. */
  Attempts(boolean timeMatters) {
    this.timeMatters = timeMatters;
  }

  /** Takes the figures of each attempt in turn. */
  boolean needAnother(End end, double wallMs, double cpuMs, double jitMs) {
    made++;
    workMs += cpuMs + jitMs;
    boolean stopped = end == End.TIME_LIMIT;
    boolean waited = cpuMs < LEAST_CPU_SHARE * wallMs && end != End.MEMORY_LIMIT;
    boolean disturbed =
        stopped
            ? waited || jitMs > TOLERATED_JIT_SHARE_IF_STOPPED * wallMs
            : timeMatters && (waited || jitMs > TOLERATED_JIT_SHARE * wallMs);
    // On a path that the warm-up missed, one compilation after another can use up a short limit.
    // Each gets the run further, and giving up would record a time-out that is not the search's.
    boolean promising = made < USUAL_MOST || (stopped && jitMs > 0);
    return disturbed && promising && (made < MOST_IF_LONG || workMs < PATIENCE_MS);
  }
}
