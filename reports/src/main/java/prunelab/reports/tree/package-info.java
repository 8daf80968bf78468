/** Traced searches, as a picture, a page and text. */
@NullMarked
package prunelab.reports.tree;

import org.jspecify.annotations.NullMarked;
