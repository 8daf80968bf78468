/**
 * What the rows say: speed-ups and totals with their intervals, under the rules for stopped runs.
 */
@NullMarked
package prunelab.reports.stats;

import org.jspecify.annotations.NullMarked;
