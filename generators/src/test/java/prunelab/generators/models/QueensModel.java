package prunelab.generators.models;

import java.util.List;
import java.util.stream.IntStream;

/** The bit masks must change nothing. */
final class QueensModel extends Model<Integer> {
  @Override
  void search(Integer side) {
    place(List.of(), side);
  }

  private void place(List<Integer> queens, int side) {
    node();
    int row = queens.size();
    for (int column = 0; column < side; column++) {
      if (!cuts("mirror", row == 0 && 2 * column >= side) && isSafe(queens, column)) {
        place(with(queens, column), side);
      }
    }
  }

  private static boolean isSafe(List<Integer> queens, int column) {
    return !queens.contains(column)
        && IntStream.range(0, queens.size())
            .noneMatch(row -> Math.abs(queens.get(row) - column) == queens.size() - row);
  }
}
