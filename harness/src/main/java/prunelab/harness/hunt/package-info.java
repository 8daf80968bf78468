/** Hunts for inputs on which a solver is slow or wrong. */
@NullMarked
package prunelab.harness.hunt;

import org.jspecify.annotations.NullMarked;
