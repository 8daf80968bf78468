/** Everything that a report says, computed once for the tables, the charts and the page. */
@NullMarked
package prunelab.reports.analysis;

import org.jspecify.annotations.NullMarked;
