/** What has changed from one run to another, or from one program to its next version. */
@NullMarked
package prunelab.reports.compare;

import org.jspecify.annotations.NullMarked;
