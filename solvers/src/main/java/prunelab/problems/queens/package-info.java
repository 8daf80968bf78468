/** N queens (HDU 2553): count the ways to place n queens so that none attacks another. */
@NullMarked
package prunelab.problems.queens;

import org.jspecify.annotations.NullMarked;
