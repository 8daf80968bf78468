package prunelab.search;

import java.time.Duration;

/** When a search gives up: after so many nodes, or so many nanoseconds of CPU time. */
public record Limits(long nodes, long nanos) {
  public static final long UNLIMITED = Long.MAX_VALUE;
  public static final Limits NONE = new Limits(UNLIMITED, UNLIMITED);

  public static Limits ofNodes(long nodes) {
    return new Limits(nodes, UNLIMITED);
  }

  public static Limits ofTime(Duration time) {
    return new Limits(UNLIMITED, time.toNanos());
  }
}
