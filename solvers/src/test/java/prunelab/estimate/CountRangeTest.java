package prunelab.estimate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CountRangeTest {
  /** The samples are log-normal with a mean of 1. The wider they are, the more lie far below it. */
  @ParameterizedTest
  @ValueSource(doubles = {0.1, 0.5, 1, 2, 3, 5})
  void anIntervalOrABoundHoldsHoweverSkewedTheSamplesAre(double spread) {
    Random random = new Random(1);
    long held =
        Stream.generate(
                () ->
                    DoubleStream.generate(random::nextGaussian)
                        .limit(6)
                        .map(normal -> Math.exp(spread * normal - spread * spread / 2))
                        .toArray())
            .limit(2000)
            .map(samples -> CountRange.of(samples, 0))
            .filter(interval -> interval.low() <= 1 && 1 <= interval.high())
            .count();
    assertThat(held).isGreaterThanOrEqualTo(1900);
  }

  @Test
  void onlySamplesThatAllAgreeGiveAnUpperEnd() {
    assertThat(CountRange.of(new double[] {900, 1000, 1100, 800, 1200, 1000}, 0).high()).isFinite();
    assertThat(CountRange.of(new double[] {900, 1000, 1100, 1, 2, 3}, 0).high()).isInfinite();
    assertThat(CountRange.of(new double[] {900, 1000, 1100, 800, 1200, 0}, 0).high()).isInfinite();
  }
}
