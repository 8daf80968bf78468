package prunelab.harness.worker;

import com.sun.management.OperatingSystemMXBean;
import java.io.File;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.util.List;

/** Reads what a stretch of work on this thread has taken, from the meter's making on. */
public final class Meter {
  private static final com.sun.management.ThreadMXBean THREADS =
      (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
  private static final OperatingSystemMXBean SYSTEM =
      ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
  private static final CompilationMXBean JIT = ManagementFactory.getCompilationMXBean();
  private static final List<MemoryPoolMXBean> HEAP =
      ManagementFactory.getMemoryPoolMXBeans().stream()
          .filter(pool -> pool.getType() == MemoryType.HEAP)
          .toList();

  /** A thread's CPU clock ticks at 15.6 ms on Windows, and is exact elsewhere. */
  private static final long THREAD_TICK_NANOS = File.separatorChar == '/' ? 0 : 15_625_000;

  /** A process's is the sum of two clocks that tick at 10 ms. */
  private static final long PROCESS_TICKS_NANOS = 20_000_000;

  private final long jitBefore = jitMs();
  private final long processBefore = SYSTEM.getProcessCpuTime();
  private final long bytesBefore = THREADS.getCurrentThreadAllocatedBytes();
  private final long threadBefore = THREADS.getCurrentThreadCpuTime();
  private final long wallBefore = System.nanoTime();

  /** All that the JIT has compiled for, in this JVM. */
  public static long jitMs() {
    return JIT.getTotalCompilationTime();
  }

  /** Forgets the heap's earlier peaks, for the next {@link #peakBytes}. */
  public static void resetPeak() {
    HEAP.forEach(MemoryPoolMXBean::resetPeakUsage);
  }

  public long wallNanos() {
    return System.nanoTime() - wallBefore;
  }

  /**
   * This thread's CPU time, given the wall time. Other threads, the collector among them, add
   * theirs as far as the process's coarser clock proves it.
   */
  public long cpuNanos(long wallNanos) {
    long thread =
        Math.min(wallNanos, THREADS.getCurrentThreadCpuTime() - threadBefore + THREAD_TICK_NANOS);
    long process = SYSTEM.getProcessCpuTime() - processBefore - 1_000_000 * (jitMs() - jitBefore);
    return Math.max(thread, process - PROCESS_TICKS_NANOS);
  }

  /** What the work has allocated, but no more than the heap has held at once. */
  public long peakBytes() {
    long allocated = THREADS.getCurrentThreadAllocatedBytes() - bytesBefore;
    return Math.min(
        allocated, HEAP.stream().mapToLong(pool -> pool.getPeakUsage().getUsed()).sum());
  }
}
