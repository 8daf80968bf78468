package prunelab.reports.folder;

import org.jspecify.annotations.Nullable;

/**
 * One run of one config on one instance: a line of {@code results.csv}.
 *
 * @param suite the part of the plan that the run belongs to; a plain sweep has one, named after its
 *     problem
 * @param repeat from 1
 * @param answer the objective value, or empty without one
 */
public record Row(
    String suite,
    String problem,
    String config,
    Origin origin,
    int repeat,
    Status status,
    String answer,
    Cost cost,
    @Nullable Double timeLimitMs,
    @Nullable Long nodeLimit,
    @Nullable NodeEstimate estimate,
    Evidence evidence) {

  public Row with(NodeEstimate newEstimate) {
    return new Row(
        suite,
        problem,
        config,
        origin,
        repeat,
        status,
        answer,
        cost,
        timeLimitMs,
        nodeLimit,
        newEstimate,
        evidence);
  }

  public Row with(Status newStatus, Evidence newEvidence) {
    return new Row(
        suite,
        problem,
        config,
        origin,
        repeat,
        newStatus,
        answer,
        cost,
        timeLimitMs,
        nodeLimit,
        estimate,
        newEvidence);
  }

  /** Whether the run is wrong, failed or in dispute. */
  public boolean isFault() {
    return status.failed() || evidence == Evidence.DISPUTED;
  }

  /** The same run, as it would have been recorded under these limits. */
  public Row under(Suite.Method method) {
    return new Row(
        suite,
        problem,
        config,
        origin,
        repeat,
        status,
        answer,
        cost,
        method.timeLimitMs(),
        method.nodeLimit(),
        estimate,
        evidence);
  }
}
