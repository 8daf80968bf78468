/** The table, the chart and the page of a JMH benchmark. */
@NullMarked
package prunelab.reports.bench;

import org.jspecify.annotations.NullMarked;
