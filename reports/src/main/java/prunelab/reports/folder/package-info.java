/** A run's folder: the plan in {@code run.json} and the rows in {@code results.csv}. */
@NullMarked
package prunelab.reports.folder;

import org.jspecify.annotations.NullMarked;
