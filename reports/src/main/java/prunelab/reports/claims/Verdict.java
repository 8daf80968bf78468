package prunelab.reports.claims;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import prunelab.reports.stats.Interval;

/** What our measurements make of a claim. Each is a region in which the whole interval lies. */
public enum Verdict {
  REPRODUCED("We see what is claimed."),
  STRONGER("We see over twice the claimed gain, or a gain where none is claimed."),
  WEAKER("The gain is under half of the claimed one, or under its square root."),
  NO_EFFECT("A gain is claimed, and our interval lies within 5% of no change."),
  CONTRADICTED("The change makes our search slower."),
  INCONCLUSIVE("The runs ended before our interval lay within one verdict."),
  CONTROL("Both sides run the same code, so this tests our measurement.");

  /** The noise band reaches from 0.95 to this. A claimed gain inside it is none. */
  public static final double BAND = 1.05;

  private static final double BAND_LOW = 0.95;

  private final String meaning;

  Verdict(String meaning) {
    this.meaning = meaning;
  }

  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public String meaning() {
    return meaning;
  }

  /**
   * Those whose regions the interval reaches, from the lowest gain up.
   *
   * @param posted null for a gain without a figure
   * @param ours for a one-sided bound, it reaches to zero or to infinity on the other side
   */
  static List<Verdict> possible(@Nullable Double posted, Interval ours) {
    boolean noGain = posted != null && posted <= BAND;
    NavigableMap<Double, Verdict> fromLowEnd =
        new TreeMap<>(
            Map.of(
                0.0,
                CONTRADICTED,
                BAND_LOW,
                noGain ? REPRODUCED : NO_EFFECT,
                BAND,
                noGain ? STRONGER : posted == null ? REPRODUCED : WEAKER));
    if (posted != null && !noGain) {
      fromLowEnd.put(Math.max(BAND, Math.max(posted / 2, Math.sqrt(posted))), REPRODUCED);
      fromLowEnd.put(2 * posted, STRONGER);
    }
    return List.copyOf(
        fromLowEnd
            .subMap(requireNonNull(fromLowEnd.floorKey(ours.low())), true, ours.high(), true)
            .values());
  }

  static Verdict of(@Nullable Double posted, Interval ours) {
    List<Verdict> possible = possible(posted, ours);
    return possible.size() == 1 ? possible.get(0) : INCONCLUSIVE;
  }

  /** The rule for "it stalls above this size", from the shares that stall on either side. */
  static Verdict ofStall(Interval below, Interval above) {
    if (above.low() > below.high()) {
      return above.high() < 0.5 ? WEAKER : REPRODUCED;
    }
    return above.high() < below.low() ? CONTRADICTED : INCONCLUSIVE;
  }
}
