/** Sudoku (POJ 3074): complete a 9 x 9 grid so that no row, column or box repeats a digit. */
@NullMarked
package prunelab.problems.sudoku;

import org.jspecify.annotations.NullMarked;
