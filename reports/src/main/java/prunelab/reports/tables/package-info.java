/** An analysis as plain tables: CSV files for other programs, and text for the terminal. */
@NullMarked
package prunelab.reports.tables;

import org.jspecify.annotations.NullMarked;
