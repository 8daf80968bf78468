package prunelab.harness.process;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import prunelab.reports.folder.Cost;
import prunelab.reports.folder.Status;

/** Holds one running command to its limits. It is looked at on every tick. */
final class Watch {
  private static final long TICK_NANOS = Supervisor.TICK_MILLIS * 1_000_000;

  /** A command may sleep or wait for twice its time limit, and this much more. */
  private static final long WAITING_GRACE_NANOS = 1_000_000_000;

  /** A tick that comes this late shows that we were suspended. */
  private static final long PAUSE_NANOS = 1_000_000_000;

  private final Descendants processes;
  private final long limitNanos;
  private final long limitBytes;
  private final double longestWaitNanos;
  private long lastTick = System.nanoTime();
  private boolean paused;
  private long waitedNanos;
  private long peakBytes;
  private long cpuNanos;
  private long overtimeMillis;
  private final Set<Integer> askedToEnd = new HashSet<>();

  Watch(Descendants processes, long limitNanos, long limitBytes, boolean isTool) {
    longestWaitNanos =
        isTool ? (double) limitNanos : 2.0 * (double) limitNanos + WAITING_GRACE_NANOS;
    this.processes = processes;
    this.limitNanos = limitNanos;
    this.limitBytes = limitBytes;
  }

  /** Tells whether the command may go on. */
  synchronized boolean tick() {
    notePause();
    List<Integer> pids = processes.all();
    cpuNanos = Math.max(cpuNanos, Descendants.cpuNanos(pids));
    peakBytes = Math.max(peakBytes, Descendants.bytes(pids, peakBytes));
    // Ticks are counted, and not the clock, so neither a pause nor a busy machine is a time-out.
    waitedNanos += Descendants.anyRunnable(pids) ? 0 : TICK_NANOS;
    return status() == Status.SOLVED || (status() == Status.TIME_LIMIT && windsDown(pids));
  }

  /**
   * Past the time limit, the busiest process is asked to end first. A pipe or a script around it
   * then has half of the grace to pass on what it prints.
   */
  private boolean windsDown(List<Integer> pids) {
    List<Integer> alive = Descendants.busiestFirst(pids);
    alive.stream()
        .limit(
            overtimeMillis == 0
                ? 1
                : 2 * overtimeMillis < Supervisor.GRACE_MILLIS ? 0 : alive.size())
        .filter(askedToEnd::add)
        .forEach(Libc::askToEnd);
    overtimeMillis += Supervisor.TICK_MILLIS;
    return !alive.isEmpty() && overtimeMillis <= Supervisor.GRACE_MILLIS;
  }

  synchronized boolean isWindingDown() {
    return overtimeMillis > 0;
  }

  /** What the command took, now that these processes of it have ended. */
  synchronized Cost end(double wallMs, List<Libc.Ended> ended) {
    notePause();
    cpuNanos = Math.max(cpuNanos, ended.stream().mapToLong(Libc.Ended::cpuNanos).sum());
    peakBytes = ended.stream().mapToLong(Libc.Ended::peakBytes).reduce(peakBytes, Math::max);
    return new Cost(wallMs, cpuNanos / 1e6, null, Map.of(Cost.PEAK_BYTES, peakBytes));
  }

  synchronized Status status() {
    if (peakBytes > limitBytes) {
      return Status.MEMORY_LIMIT;
    }
    return cpuNanos > limitNanos || (double) waitedNanos > longestWaitNanos
        ? Status.TIME_LIMIT
        : Status.SOLVED;
  }

  /** Whether the wall time holds a pause of ours. */
  synchronized boolean wasPaused() {
    return paused;
  }

  private void notePause() {
    long now = System.nanoTime();
    paused |= now - lastTick > PAUSE_NANOS;
    lastTick = now;
  }
}
