/**
 * Tempter of the Bone (ZOJ 2110): reach the door at exactly time t, on a path that repeats no cell.
 */
@NullMarked
package prunelab.problems.bone;

import org.jspecify.annotations.NullMarked;
