/** The charts: one class a kind, all drawn on a {@code Figure}. */
@NullMarked
package prunelab.reports.charts;

import org.jspecify.annotations.NullMarked;
