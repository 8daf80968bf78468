/** Turns a run's folder into charts and a table for the terminal. */
@NullMarked
package prunelab.reports;

import org.jspecify.annotations.NullMarked;
