package prunelab.reports.folder;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * What a run took. If a limit stopped it, these are lower bounds.
 *
 * @param wallMs NaN in a file from elsewhere that has no times
 * @param cpuMs null where the system does not tell
 * @param readMs the time that parsing the case took, which is part of neither other time
 * @param counters by the name of their column; one that nobody counted is absent. A whole count is
 *     a {@code Long}, and any other a {@code Double}
 */
public record Cost(
    double wallMs, @Nullable Double cpuMs, @Nullable Double readMs, Map<String, Number> counters) {
  public static final String NODES = "nodes";
  public static final String PEAK_BYTES = "peak_bytes";

  /** Followed by a technique's id, it names the counter of that technique's cuts. */
  public static final String CUTS = "cuts_";

  /** A run that left nothing but its length. */
  public static Cost ofWall(double wallMs) {
    return new Cost(wallMs, null, null, Map.of());
  }

  /** A count in the form that {@link #counters} keeps. */
  public static Number count(BigDecimal value) {
    boolean whole =
        value.stripTrailingZeros().scale() <= 0 && value.toBigInteger().bitLength() < Long.SIZE;
    return whole ? Long.valueOf(value.longValue()) : (Number) Double.valueOf(value.doubleValue());
  }

  /** Empty where nobody counted them. */
  public OptionalLong nodes() {
    Number nodes = counters.get(NODES);
    return nodes == null ? OptionalLong.empty() : OptionalLong.of(nodes.longValue());
  }

  /** The time that reports use: CPU time, or wall time where no clock could give that. */
  public double timeMs() {
    return hasCpuTime() ? requireNonNull(cpuMs) : wallMs;
  }

  /**
   * Whether it ended well before a time limit. A run that was stopped so had a limit of its own.
   */
  public boolean wasEarly(double limitMs) {
    return Math.max(wallMs, timeMs()) < 0.9 * limitMs;
  }

  /** A CPU time of zero only says that the run was shorter than the clock's tick. */
  public boolean hasCpuTime() {
    return cpuMs != null && cpuMs > 0;
  }

  /** Whether a counter may have this name, which heads a column and names a measure. */
  public static boolean mayBeCounter(String name) {
    return name.matches("\\p{L}[\\p{L}\\d_-]*")
        && !name.equals("time")
        && !name.equals("memory")
        && (name.equals(NODES) || !ResultColumn.isFixed(name));
  }

  /** Whether a column holds a counter, given the names that the run has recorded. */
  static boolean isCounter(String heading, Collection<String> recorded) {
    return heading.equals(NODES)
        || heading.equals(PEAK_BYTES)
        || heading.startsWith(CUTS)
        || recorded.contains(heading);
  }
}
