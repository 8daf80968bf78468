package prunelab.reports.claims;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import prunelab.reports.stats.Interval;
import prunelab.reports.stats.Speedup;

/** What our measurements make of a claim. */
public enum Verdict {
  REPRODUCED("We see what the post saw."),
  STRONGER("We see over twice the post's gain, or a gain where it saw none."),
  WEAKER("We see a gain, but under half of the post's."),
  NO_EFFECT("The post saw a gain, and our interval touches the noise band."),
  CONTRADICTED("The change makes our search slower."),
  INCONCLUSIVE(
      "The interval holds 1 and spans over a factor of two, or most pairs hit the limit on both sides.");

  /** The narrowest noise band, and the smallest posted factor that counts as a gain. */
  static final double LEAST_GAIN = 1.05;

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
   * @param noise the band reaches from {@code 1 / noise} to {@code noise}
   */
  static Verdict of(@Nullable Double posted, Speedup ours, double noise) {
    Interval interval = ours.interval();
    if (interval == null
        || (interval.holds(1) && interval.high() > 2 * interval.low())
        || 2 * ours.bothStopped() > ours.pairs()) {
      return INCONCLUSIVE;
    }
    boolean postSawGain = posted == null || posted >= LEAST_GAIN;
    if (interval.low() <= noise && interval.high() >= 1 / noise) {
      return postSawGain ? NO_EFFECT : REPRODUCED;
    } else if (ours.factor() < 1) {
      return CONTRADICTED;
    } else if (!postSawGain || (posted != null && ours.factor() > 2 * posted)) {
      return STRONGER;
    }
    return posted != null && ours.factor() < posted / 2 ? WEAKER : REPRODUCED;
  }

  /**
   * The rule for "it stalls above this size", from the shares of stopped instances on either side.
   */
  static Verdict ofStall(double shareBelow, double shareAbove) {
    if (shareAbove > 0.5 && shareBelow <= 0.5) {
      return REPRODUCED;
    }
    return shareAbove > shareBelow ? WEAKER : shareAbove < shareBelow ? CONTRADICTED : NO_EFFECT;
  }
}
