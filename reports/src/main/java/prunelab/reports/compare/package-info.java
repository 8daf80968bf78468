/** What has changed from one run to another. */
@NullMarked
package prunelab.reports.compare;

import org.jspecify.annotations.NullMarked;
