package prunelab.reports.claims;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import prunelab.reports.stats.Interval;

/** What our measurements make of a claim. Each rests on the whole 95% interval. */
public enum Verdict {
  REPRODUCED("We see what is claimed."),
  STRONGER("We see over twice the claimed gain, or a gain where none is claimed."),
  WEAKER("The gain is under half of the claimed one, or under its square root."),
  NO_EFFECT("A gain is claimed, and our interval lies within 5% of no change."),
  CONTRADICTED("The change makes our search slower."),
  INCONCLUSIVE("Our interval is too wide to tell, or there is none."),
  CONTROL("Both sides run the same code, so this tests our measurement.");

  /** The noise band reaches from {@code 1 / BAND} to this. A claimed gain inside it is none. */
  public static final double BAND = 1.05;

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
   * The first rule that matches.
   *
   * @param posted null for a gain without a figure
   * @param ours for a one-sided bound, it reaches to zero or to infinity on the other side
   */
  static Verdict of(@Nullable Double posted, Interval ours) {
    double low = ours.low();
    double high = ours.high();
    boolean inBand = low >= 1 / BAND && high <= BAND;
    if (high < 1 / BAND) {
      return CONTRADICTED;
    } else if (posted != null && posted <= BAND) {
      return low > BAND
          ? STRONGER
          : inBand || (ours.holds(posted) && high < 1.1 * low) ? REPRODUCED : INCONCLUSIVE;
    } else if (inBand) {
      return NO_EFFECT;
    } else if (posted == null) {
      return low > BAND ? REPRODUCED : INCONCLUSIVE;
    }
    double least = Math.max(posted / 2, Math.sqrt(posted));
    if (low > 2 * posted) {
      return STRONGER;
    } else if (high < least) {
      return WEAKER;
    }
    return low > 1 && (high < 3 * low || low > least) ? REPRODUCED : INCONCLUSIVE;
  }

  /** The rule for "it stalls above this size", from the shares that stall on either side. */
  static Verdict ofStall(Interval below, Interval above) {
    if (above.low() > below.high()) {
      return above.high() < 0.5 ? WEAKER : REPRODUCED;
    }
    return above.high() < below.low() ? CONTRADICTED : INCONCLUSIVE;
  }
}
