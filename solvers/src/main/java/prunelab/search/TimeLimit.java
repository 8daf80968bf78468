package prunelab.search;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.atomic.AtomicLong;

/**
 * A run's limit on CPU time, as one of its threads sees it. The wall clock is cheaper to read and
 * never behind, so it says when the CPU clock is worth a look.
 */
final class TimeLimit {
  /** Other threads of the run may be using up the time too. */
  private static final long LONGEST_GAP_NANOS = 10_000_000;

  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  private final AtomicLong left;
  private long cpuAtLook = THREADS.getCurrentThreadCpuTime();
  private long nextLook;

  TimeLimit(long nanos) {
    this(new AtomicLong(nanos));
  }

  private TimeLimit(AtomicLong left) {
    this.left = left;
    nextLook = System.nanoTime() + Math.min(left.get(), LONGEST_GAP_NANOS);
  }

  /** The same limit for the calling thread, whose time adds to that of the others. */
  TimeLimit shared() {
    return new TimeLimit(left);
  }

  boolean isOver() {
    long now = System.nanoTime();
    if (now - nextLook < 0) {
      return false;
    }
    long cpu = THREADS.getCurrentThreadCpuTime();
    long nanos = left.addAndGet(cpuAtLook - cpu);
    cpuAtLook = cpu;
    nextLook = now + Math.min(nanos, LONGEST_GAP_NANOS);
    return nanos < 0;
  }
}
