/**
 * Addition chains (POJ 2248, UVa 529): reach n from 1 in the fewest additions of earlier elements.
 */
@NullMarked
package prunelab.problems.chains;

import org.jspecify.annotations.NullMarked;
