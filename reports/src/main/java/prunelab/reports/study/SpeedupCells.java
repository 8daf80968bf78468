package prunelab.reports.study;

import org.jspecify.annotations.Nullable;
import prunelab.reports.stats.Interval;
import prunelab.reports.stats.Speedup;

/** The CSV cells of a speed-up. They are null where there is none, or where it has no interval. */
public record SpeedupCells(
    @Nullable Double factor,
    @Nullable Double low,
    @Nullable Double high,
    @Nullable String bound,
    @Nullable Integer pairs,
    @Nullable Integer bothStopped) {
  public static SpeedupCells of(@Nullable Speedup speedup) {
    if (speedup == null) {
      return new SpeedupCells(null, null, null, null, null, null);
    }
    Interval interval = speedup.interval();
    return new SpeedupCells(
        speedup.isKnown() ? speedup.factor() : null,
        interval == null ? null : interval.low(),
        interval == null ? null : interval.high(),
        speedup.bound().id(),
        speedup.pairs(),
        speedup.bothStopped());
  }
}
