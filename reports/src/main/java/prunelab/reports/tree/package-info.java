/** Traced searches, ready to be drawn. */
@NullMarked
package prunelab.reports.tree;

import org.jspecify.annotations.NullMarked;
