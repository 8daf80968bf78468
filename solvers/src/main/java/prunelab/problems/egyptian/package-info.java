/**
 * Egyptian fractions (Vijos 1308): write a/b as a sum of distinct unit fractions, as few as
 * possible.
 */
@NullMarked
package prunelab.problems.egyptian;

import org.jspecify.annotations.NullMarked;
