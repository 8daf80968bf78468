/** The table and the chart of a JMH benchmark. */
@NullMarked
package prunelab.reports.bench;

import org.jspecify.annotations.NullMarked;
