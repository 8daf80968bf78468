package prunelab.reports.folder;

import org.jspecify.annotations.Nullable;

/**
 * The nodes that a stopped run would have counted by its end. It is no measurement.
 *
 * @param low with {@code high}, a 95% interval; all three are equal where the count is exact
 * @param high null where only a part of the search could be estimated
 */
public record NodeEstimate(double nodes, double low, @Nullable Double high) {}
