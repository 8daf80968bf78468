package prunelab.reports.sweep;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Outcome;
import prunelab.reports.stats.Ratio;

/**
 * The factor by which a config's cost grows with the size.
 *
 * @param perDoubling whether it is for each doubling of the size, or for each unit
 * @param least the least size of those that it stands on
 */
record GrowthFit(
    CensoredLine line, boolean perDoubling, int least, int most, int instances, long stopped) {
  /** Judging fewer runs at a time would keep the lucky sizes, and flatten the line. */
  private static final int FEWEST_TO_LEAVE_OUT = 10;

  /**
   * Leaves out the largest sizes while most of their runs were stopped, since only the model's
   * assumptions would speak for them.
   */
  static Optional<GrowthFit> of(List<Outcome> outcomes, Ratio ratio, boolean perDoubling) {
    Measure measure = ratio.measure();
    List<Outcome> all =
        outcomes.stream()
            .filter(outcome -> outcome.ending() != Ending.FAILED)
            .sorted(Comparator.comparingInt(outcome -> -outcome.origin().size()))
            .toList();
    int start = 0;
    for (int end = 1; end <= all.size(); end++) {
      if (end - start >= FEWEST_TO_LEAVE_OUT
          && (end == all.size()
              || all.get(end).origin().size() < all.get(end - 1).origin().size())) {
        if (2 * bounds(all.subList(start, end), measure) <= end - start) {
          break;
        }
        start = end;
      }
    }
    List<Outcome> used = all.subList(start, all.size());
    var sizes = used.stream().mapToInt(outcome -> outcome.origin().size()).summaryStatistics();
    return CensoredLine.fit(
            used.stream().map(outcome -> reading(outcome, ratio, perDoubling)).toList())
        .map(
            line ->
                new GrowthFit(
                    line,
                    perDoubling,
                    sizes.getMin(),
                    sizes.getMax(),
                    used.size(),
                    bounds(used, measure)))
        .filter(fit -> Double.isFinite(fit.high()));
  }

  String unit() {
    return perDoubling ? "doubling" : "unit";
  }

  double factor() {
    return Math.exp(line.slope());
  }

  double low() {
    return Math.exp(line.slope() - line.margin());
  }

  double high() {
    return Math.exp(line.slope() + line.margin());
  }

  String formatFactor() {
    return digits(factor()) + " times for each " + unit() + " of size";
  }

  String formatInterval() {
    return digits(low()) + " to " + digits(high());
  }

  /** Slow growth needs more decimals to differ from 1. */
  private String digits(double factor) {
    double reach = Math.abs(line.slope()) + line.margin();
    return String.format(
        Locale.ROOT, reach < 0.01 ? "%.4f" : reach < 0.1 ? "%.3f" : "%.2f", factor);
  }

  private static CensoredLine.Reading reading(Outcome outcome, Ratio ratio, boolean perDoubling) {
    Measure measure = ratio.measure();
    double cost = ratio.positive(measure.of(outcome).orElse(0));
    return new CensoredLine.Reading(
        scaled(outcome.origin().size(), perDoubling), Math.log(cost), isBound(outcome, measure));
  }

  private static long bounds(List<Outcome> outcomes, Measure measure) {
    return outcomes.stream().filter(outcome -> isBound(outcome, measure)).count();
  }

  private static boolean isBound(Outcome outcome, Measure measure) {
    return outcome.ending() == Ending.STOPPED || measure.of(outcome).isEmpty();
  }

  private static double scaled(double size, boolean perDoubling) {
    return perDoubling ? Math.log(size) / Math.log(2) : size;
  }
}
