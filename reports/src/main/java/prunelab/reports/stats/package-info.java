/** What the rows say: speed-ups with intervals, and each config's summary. */
@NullMarked
package prunelab.reports.stats;

import org.jspecify.annotations.NullMarked;
