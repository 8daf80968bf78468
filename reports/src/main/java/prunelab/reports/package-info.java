/** Turns a run's folder into CSV files, charts, a page and a table for the terminal. */
@NullMarked
package prunelab.reports;

import org.jspecify.annotations.NullMarked;
