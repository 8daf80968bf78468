/** The key maze (HDU 1429): reach the exit before time t, through doors whose keys lie about. */
@NullMarked
package prunelab.problems.keys;

import org.jspecify.annotations.NullMarked;
