/** What the three grid problems share: the grid, its reader, and walks on it. */
@NullMarked
package prunelab.problems.grid;

import org.jspecify.annotations.NullMarked;
