package prunelab.harness.estimate;

import prunelab.estimate.Estimate;
import prunelab.harness.runner.Result;
import prunelab.reports.folder.Status;
import prunelab.reports.model.Measure;
import prunelab.reports.study.TextTable;
import prunelab.reports.text.Magnitudes;

/**
 * What is known of one config on one case.
 *
 * @param run a short timed run, which gives the pace, or the whole answer if it ends
 */
public record Forecast(String config, Result run, Estimate estimate) {
  /** Whether the timed run has ended, so that nothing is estimated. */
  boolean isMeasured() {
    return run.status() == Status.SOLVED;
  }

  long searched() {
    return run.cost().nodes().orElse(0);
  }

  /** Whether there are figures for the parts of its tree. */
  boolean hasParts() {
    return estimate.byDepth().length > 0;
  }

  boolean isLowerBound() {
    return !isMeasured() && !Double.isFinite(estimate.high());
  }

  /** Its nodes, or the least that they can be. */
  double nodes() {
    return isMeasured()
        ? (double) searched()
        : Math.max((double) searched(), isLowerBound() ? estimate.low() : estimate.nodes());
  }

  /** The time that so many nodes take at its pace. */
  String timeFor(double nodes) {
    double millis = run.cost().timeMs() * Math.max(1, nodes) / (double) Math.max(1, searched());
    return millis < 1000 ? TextTable.ascii(Measure.TIME.format(millis)) : Magnitudes.time(millis);
  }
}
