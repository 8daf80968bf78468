/**
 * Cats on a mountain (AcWing 165): bin packing, with cats as the items and cable cars as the bins.
 */
@NullMarked
package prunelab.problems.cats;

import org.jspecify.annotations.NullMarked;
