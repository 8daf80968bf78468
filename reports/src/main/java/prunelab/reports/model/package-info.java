/** A folder's rows, grouped by suite, config and instance, in an order of their own. */
@NullMarked
package prunelab.reports.model;

import org.jspecify.annotations.NullMarked;
