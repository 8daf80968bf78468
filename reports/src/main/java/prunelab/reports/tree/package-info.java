/** Traced searches, and their picture. */
@NullMarked
package prunelab.reports.tree;

import org.jspecify.annotations.NullMarked;
