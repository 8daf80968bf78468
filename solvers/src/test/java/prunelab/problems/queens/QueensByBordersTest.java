package prunelab.problems.queens;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import prunelab.problems.Solving;
import prunelab.search.Searches;

class QueensByBordersTest {
  /** These are too small for {@code best} to use it, but small enough for the plain search. */
  @ParameterizedTest
  @ValueSource(ints = {8, 9, 10, 11})
  void agreesWithThePlainSearch(int side) {
    assertThat(Long.toString(QueensByBorders.placements(side, Searches.unlimited())))
        .isEqualTo(Solving.output(new Queens(), "plain", "" + side));
  }
}
