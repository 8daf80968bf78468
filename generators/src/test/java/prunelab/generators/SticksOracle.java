package prunelab.generators;

import java.util.Arrays;
import java.util.List;
import prunelab.problems.sticks.Partition;
import prunelab.problems.sticks.Sticks;

final class SticksOracle implements Oracle<int[], Partition> {
  @Override
  public Sticks problem() {
    return new Sticks();
  }

  @Override
  public List<Integer> smallSizes() {
    return List.of(1, 2, 5, 7, 8);
  }

  /** A set of pieces is good if, laid end to end in some order, none crosses the end of a stick. */
  @Override
  public String bruteForce(int[] pieces) {
    int total = Arrays.stream(pieces).sum();
    for (int length = 1; ; length++) {
      int[] filled = new int[1 << pieces.length];
      Arrays.fill(filled, 1, filled.length, -1);
      for (int set = 0; set < filled.length && total % length == 0; set++) {
        for (int i = 0; i < pieces.length && filled[set] >= 0; i++) {
          if ((set >> i & 1) == 0 && filled[set] + pieces[i] <= length) {
            filled[set | 1 << i] = (filled[set] + pieces[i]) % length;
          }
        }
      }
      if (filled[filled.length - 1] == 0) {
        return "" + length;
      }
    }
  }

  @Override
  public List<Partition> spoiled(int[] pieces, Partition right) {
    int total = Arrays.stream(pieces).sum();
    return List.of(
        new Partition(total + 1, pieces),
        new Partition(Arrays.stream(pieces).max().orElseThrow() - 1, pieces),
        new Partition(right.length(), Arrays.copyOf(right.pieces(), pieces.length - 1)));
  }

  @Override
  public int[] hard() {
    return problem().parse("20 25 26 27 28 29 30 31 32 33 34 35 36 37 38 39 40 41 42 43 50");
  }
}
