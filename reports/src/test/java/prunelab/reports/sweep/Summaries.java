package prunelab.reports.sweep;

import java.util.Optional;
import prunelab.reports.model.SuiteResults;
import prunelab.reports.stats.Ratio;

public final class Summaries {
  private Summaries() {}

  /** With each measure's own shift, and no plan. */
  public static Summary of(SuiteResults suite, String baseline) {
    return Summary.of(suite, baseline, measure -> Ratio.of(measure, suite), Optional.empty());
  }
}
