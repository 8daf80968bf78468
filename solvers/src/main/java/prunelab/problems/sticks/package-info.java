/** Sticks (POJ 1011, Luogu P1120): join pieces into equal sticks that are as short as possible. */
@NullMarked
package prunelab.problems.sticks;

import org.jspecify.annotations.NullMarked;
