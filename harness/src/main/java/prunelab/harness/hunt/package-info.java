/** Hunts for inputs on which a solver is slow or wrong, and for a judge's tests. */
@NullMarked
package prunelab.harness.hunt;

import org.jspecify.annotations.NullMarked;
