package prunelab.generators;

import java.util.List;
import java.util.stream.IntStream;
import prunelab.problems.queens.Queens;
import prunelab.search.Count;

final class QueensOracle implements Oracle<Integer, Count> {
  @Override
  public Queens problem() {
    return new Queens();
  }

  @Override
  public List<Integer> smallSizes() {
    return List.of(1, 2, 3, 4, 5, 6, 7);
  }

  /** Every way to put one queen in each row. */
  @Override
  public String bruteForce(Integer side) {
    return ""
        + IntStream.range(0, (int) Math.pow(side, side))
            .filter(
                code -> {
                  long taken = 0;
                  for (int row = 0, rest = code; row < side; row++, rest /= side) {
                    taken |=
                        1L << rest % side
                            | 1L << (10 + row + rest % side)
                            | 1L << (50 + row - rest % side);
                  }
                  return Long.bitCount(taken) == 3 * side;
                })
            .count();
  }

  @Override
  public Integer hard() {
    return 20;
  }
}
