package prunelab.problems.knight;

import java.util.Arrays;

/** A board and the knight's first square. Squares are numbered row by row from 0. */
public record Board(int rows, int columns, int startRow, int startColumn) {
  int squares() {
    return rows * columns;
  }

  int start() {
    return startRow * columns + startColumn;
  }

  /** Whether the start's colour has too few squares for a tour, whose colours alternate. */
  boolean startsOnRarerColour() {
    return squares() % 2 == 1 && (startRow + startColumn) % 2 == 1;
  }

  /**
   * The mirror image with the long side down and the start nearest the bottom right. It has the
   * same tours.
   */
  Board standard() {
    int row = Math.max(startRow, rows - 1 - startRow);
    int column = Math.max(startColumn, columns - 1 - startColumn);
    return rows > columns || (rows == columns && row >= column)
        ? new Board(rows, columns, row, column)
        : new Board(columns, rows, column, row);
  }

  /** For each square, those that are a knight's move away, ascending. */
  int[][] moves() {
    int[][] moves = new int[squares()][];
    for (int from = 0; from < moves.length; from++) {
      int[] targets = new int[8];
      int count = 0;
      for (int row = Math.max(0, from / columns - 2);
          row < Math.min(rows, from / columns + 3);
          row++) {
        for (int column = Math.max(0, from % columns - 2);
            column < Math.min(columns, from % columns + 3);
            column++) {
          if (Math.abs((row - from / columns) * (column - from % columns)) == 2) {
            targets[count++] = row * columns + column;
          }
        }
      }
      moves[from] = Arrays.copyOf(targets, count);
    }
    return moves;
  }

  /** Whether the square has the colour on which a tour ends. */
  boolean mayEndOn(int square) {
    return square != start()
        && (square / columns + square % columns + startRow + startColumn + squares()) % 2 == 1;
  }
}
