package prunelab.problems.egyptian;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import prunelab.input.Settings;
import prunelab.problems.Solving;
import prunelab.search.Jobs;

class EgyptianFractionsTest {
  /**
   * Small numerators leave long ranges for the last two terms, where {@code best} chooses among its
   * three lists. A cap at the best last denominator must keep that sum.
   */
  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4, 5})
  void bestAgreesWithTryingEveryTermRightUpToACap(int numerator) {
    EgyptianFractions free = new EgyptianFractions();
    Jobs.run(
        1,
        () -> {
          for (int denominator = numerator + 1; denominator <= 300; denominator++) {
            String text = numerator + " " + denominator;
            Expansion truth = Solving.run(free, "plain+best-last+last-term", text).solved();
            assertThat(Solving.run(free, "best", text).solved().answer())
                .as(text)
                .isEqualTo(truth.answer());
            long cap = truth.last().longValueExact();
            EgyptianFractions capped =
                free.with(Settings.of("option", free.options(), Map.of("max-denominator", cap)));
            assertThat(Solving.run(capped, "best", text).solved().answer())
                .as("%s under %d", text, cap)
                .isEqualTo(truth.answer());
          }
        });
  }
}
