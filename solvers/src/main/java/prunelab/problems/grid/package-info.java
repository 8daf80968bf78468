/** What the grid problems share: the grid, and for the two mazes its reader and walks on it. */
@NullMarked
package prunelab.problems.grid;

import org.jspecify.annotations.NullMarked;
