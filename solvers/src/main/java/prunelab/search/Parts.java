package prunelab.search;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** Adds up the independent parts of a count, on spare threads if the run has any. */
public final class Parts {
  /** One part. It must count its nodes on the search that it is given. */
  @FunctionalInterface
  public interface Part {
    long count(int part, Search search);
  }

  private Parts() {}

  /** The sum, and the nodes, are the same on any number of threads. */
  public static long sum(int parts, Part work, Search search) {
    Workspace workspace = search.workspace;
    int spares = 0;
    while (workspace != null && spares < parts - 1 && workspace.spareThreads.tryAcquire()) {
      spares++;
    }
    if (workspace == null || spares == 0) {
      long sum = 0;
      for (int part = 0; part < parts; part++) {
        sum += work.count(part, search);
      }
      return sum;
    }
    AtomicInteger next = new AtomicInteger();
    AtomicLong sum = new AtomicLong();
    try {
      Jobs.run(
          spares + 1,
          () -> {
            Search branch = search.branch();
            try {
              for (int part = next.getAndIncrement(); part < parts; part = next.getAndIncrement()) {
                sum.addAndGet(work.count(part, branch));
              }
            } finally {
              search.join(branch);
            }
          });
    } finally {
      next.set(parts);
      workspace.spareThreads.release(spares);
    }
    return sum.get();
  }
}
