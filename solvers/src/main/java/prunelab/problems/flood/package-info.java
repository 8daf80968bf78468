/** Red and Black (POJ 1979): count the tiles that can be reached from the start. */
@NullMarked
package prunelab.problems.flood;

import org.jspecify.annotations.NullMarked;
