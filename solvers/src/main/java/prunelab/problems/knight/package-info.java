/**
 * Knight's tours (OpenJudge 8465): count the open tours of a board that start on a given square.
 */
@NullMarked
package prunelab.problems.knight;

import org.jspecify.annotations.NullMarked;
