package prunelab.generators;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import prunelab.problems.knight.Board;
import prunelab.problems.knight.KnightTours;
import prunelab.search.Count;

final class KnightOracle implements Oracle<Board, Count> {
  private final Map<Board, String> known = new HashMap<>();

  @Override
  public KnightTours problem() {
    return new KnightTours();
  }

  @Override
  public List<Integer> smallSizes() {
    return List.of(1, 3, 4, 5);
  }

  @Override
  public String bruteForce(Board board) {
    return known.computeIfAbsent(
        board, key -> "" + tours(board, board.startRow(), board.startColumn(), 0));
  }

  private static long tours(Board board, int row, int column, long before) {
    long square = 1L << (row * board.columns() + column);
    if (row < 0
        || row >= board.rows()
        || column < 0
        || column >= board.columns()
        || (before & square) != 0) {
      return 0;
    }
    long count = Long.bitCount(before) + 1 == board.rows() * board.columns() ? 1 : 0;
    for (int down = -2; down <= 2; down++) {
      int across = 3 - Math.abs(down);
      if (down != 0) {
        count +=
            tours(board, row + down, column + across, before | square)
                + tours(board, row + down, column - across, before | square);
      }
    }
    return count;
  }

  @Override
  public Board hard() {
    return new Board(8, 8, 0, 0);
  }
}
