package prunelab.reports.drawing;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import org.knowm.xchart.style.markers.Marker;
import prunelab.reports.stats.Interval;
import prunelab.reports.stats.Speedup;
import prunelab.reports.stats.TimeCaveats;

/** A value and its interval, in a row of an {@link IntervalPlot}. NaN stands for "none". */
public record Dot(double value, double low, double high, Color colour, Marker marker) {
  public static Dot bare(double value, Color colour, Marker marker) {
    return new Dot(value, Double.NaN, Double.NaN, colour, marker);
  }

  public static Dot of(Speedup speedup, Color colour) {
    Marker marker =
        switch (speedup.bound()) {
          case EXACT, UNKNOWN -> ShapeMarker.DOT;
          case AT_LEAST -> BoundMarker.RIGHT;
          case AT_MOST -> BoundMarker.LEFT;
          case WITHIN_LIMIT, PARTIAL -> ShapeMarker.RING;
        };
    Interval interval = speedup.interval();
    return interval == null
        ? bare(speedup.factor(), colour, marker)
        : new Dot(speedup.factor(), interval.low(), interval.high(), colour, marker);
  }

  /** Notes on those marks of speed-ups that need one. */
  public static List<String> explain(List<Speedup> speedups, String whyNoInterval) {
    List<String> notes = new ArrayList<>();
    List<Speedup.Bound> bounds = speedups.stream().map(Speedup::bound).toList();
    if (bounds.contains(Speedup.Bound.AT_LEAST) || bounds.contains(Speedup.Bound.AT_MOST)) {
      notes.add(
          "Hollow triangle: a limit stopped runs of one side, so the true factor lies where it points.");
    }
    Speedup.notes(speedups)
        .forEach(note -> notes.add(note.replaceFirst("^\\* The", "Ring and *: the")));
    if (speedups.stream().anyMatch(speedup -> speedup.isKnown() && speedup.interval() == null)) {
      notes.add(whyNoInterval);
    }
    notes.addAll(TimeCaveats.ofSpeedups(speedups));
    return notes;
  }

  boolean fitsLogScale() {
    return value > 0 && Double.isFinite(value);
  }
}
