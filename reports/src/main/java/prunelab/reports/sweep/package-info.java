/** The study of a sweep: each config's costs and its speed-up over a baseline. */
@NullMarked
package prunelab.reports.sweep;

import org.jspecify.annotations.NullMarked;
