package prunelab.reports.sweep;

import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.CostSample;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Measure;

/** The words that charts share. */
final class Labels {
  private Labels() {}

  /** Such as {@code 31/40 solved, 9 stopped}. */
  static String tally(ConfigResults config) {
    return config.solvedOfAll()
        + " solved"
        + unlessZero(config.count(Ending.STOPPED), "stopped")
        + failures(config);
  }

  /** A curve's entry in the legend of a chart of its solved instances. */
  static String key(Curve curve, CostSample sample) {
    return curve.label() + ": " + tally(curve.first()) + (sample.isEmpty() ? ", no data" : "");
  }

  static String axis(Measure measure) {
    return measure.equals(Measure.NODES) ? "Search nodes" : measure.label();
  }

  /** A suffix that counts the failed instances, which have no mark in any chart. */
  static String failures(ConfigResults config) {
    return unlessZero(config.count(Ending.FAILED), "failed");
  }

  private static String unlessZero(long count, String what) {
    return count == 0 ? "" : ", " + count + " " + what;
  }
}
