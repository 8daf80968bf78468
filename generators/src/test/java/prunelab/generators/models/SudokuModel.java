package prunelab.generators.models;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** For clues that do not clash. The bit masks must change nothing. */
final class SudokuModel extends Model<byte[]> {
  /** The cells of the rows, then of the columns, then of the boxes. */
  private static final List<int[]> UNITS =
      IntStream.range(0, 27)
          .mapToObj(
              unit -> IntStream.range(0, 81).filter(cell -> unitsOf(cell).contains(unit)).toArray())
          .toList();

  private static List<Integer> unitsOf(int cell) {
    int row = cell / 9;
    int column = cell % 9;
    return List.of(row, 9 + column, 18 + 3 * (row / 3) + column / 3);
  }

  @Override
  void search(byte[] clues) {
    fill(clues);
  }

  private boolean fill(byte[] grid) {
    node();
    Map<Integer, BitSet> open = new TreeMap<>();
    IntStream.range(0, 81)
        .filter(cell -> grid[cell] == 0)
        .forEach(cell -> open.put(cell, candidates(grid, cell)));
    if (open.isEmpty()) {
      return true;
    }
    if (cuts("dead-cell", open.containsValue(new BitSet()))) {
      return false;
    }
    int chosen =
        Collections.min(
            open.keySet(),
            Comparator.comparing(
                cell -> on("fewest-candidates") ? open.get(cell).cardinality() : 0));
    if (on("hidden-singles") && open.get(chosen).cardinality() > 1) {
      for (int[] unit : UNITS) {
        for (int digit = 1; digit <= 9; digit++) {
          int[] places = placesFor(digit, unit, open);
          if (cuts("hidden-singles", places.length == 1)) {
            return write(grid, places[0], digit);
          }
        }
      }
    }
    for (int digit : open.get(chosen).stream().toArray()) {
      if (write(grid, chosen, digit)) {
        return true;
      }
    }
    return false;
  }

  private static int[] placesFor(int digit, int[] unit, Map<Integer, BitSet> open) {
    return Arrays.stream(unit)
        .filter(cell -> open.containsKey(cell) && open.get(cell).get(digit))
        .toArray();
  }

  private boolean write(byte[] grid, int cell, int digit) {
    byte[] next = grid.clone();
    next[cell] = (byte) digit;
    return fill(next);
  }

  private static BitSet candidates(byte[] grid, int cell) {
    BitSet digits = new BitSet();
    digits.set(1, 10);
    for (int unit : unitsOf(cell)) {
      for (int other : UNITS.get(unit)) {
        digits.clear(grid[other]);
      }
    }
    return digits;
  }
}
