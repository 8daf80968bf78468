package prunelab.reports.claims;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Outcome;
import prunelab.reports.stats.Interval;
import prunelab.reports.stats.Spread;

/** How often a config hits its limit, up to a size and above it. */
record Stall(Share below, Share above, int size) {

  /** So many of some instances. */
  record Share(int stalled, int all) {
    static Share of(List<Outcome> outcomes) {
      return new Share(
          (int) outcomes.stream().filter(outcome -> outcome.ending() == Ending.STOPPED).count(),
          outcomes.size());
    }

    double value() {
      return (double) stalled / all;
    }

    Interval interval() {
      return Interval.ofShare(stalled, all - stalled, Spread.TAIL_IN_ROUNDS);
    }

    String intervalInWords() {
      return percent(interval().low()) + " to " + percent(interval().high());
    }

    String inWords() {
      return percent(value()) + " (" + intervalInWords() + ") of the " + all;
    }
  }

  /** Empty unless there are instances on both sides of the size. */
  static Optional<Stall> of(ConfigResults config, int size) {
    Map<Boolean, List<Outcome>> above =
        config.outcomes().stream()
            .filter(outcome -> outcome.ending() != Ending.FAILED)
            .collect(Collectors.groupingBy(outcome -> outcome.origin().size() > size));
    return above.size() < 2
        ? Optional.empty()
        : Optional.of(
            new Stall(
                Share.of(above.getOrDefault(false, List.of())),
                Share.of(above.getOrDefault(true, List.of())),
                size));
  }

  static String percent(double share) {
    return Math.round(100 * share) + "%";
  }

  String detail(String config) {
    return config
        + " stalls on "
        + below.inWords()
        + " instances up to "
        + size
        + ", and on "
        + above.inWords()
        + " above."
        + " The claim holds if the second interval lies above the first and reaches a half, and is weaker if it stays under a half.";
  }
}
