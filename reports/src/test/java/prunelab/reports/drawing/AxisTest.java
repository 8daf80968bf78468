package prunelab.reports.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import prunelab.reports.model.Measure;

class AxisTest {
  @Test
  void zeroHasItsOwnPlaceOnALogAxis() {
    Axis axis = Axis.log("Nodes", DoubleStream.of(0, 150, 2000), Measure.NODES::format);
    assertThat(axis.ticks()).extracting(Axis.Tick::label).containsExactly("0", "100", "1k", "10k");
    assertThat(axis.position(0)).isEqualTo(axis.min()).isLessThan(axis.position(100));
  }

  @Test
  void sizesAreTheTicksUnlessTheyCrowd() {
    assertThat(Axis.sizes("Size", new int[] {16, 24, 32}).ticks())
        .extracting(Axis.Tick::label)
        .containsExactly("16", "24", "32");
    assertThat(Axis.sizes("Size", new int[] {10, 11, 1000}).ticks())
        .extracting(Axis.Tick::label)
        .containsExactly("10", "100", "1k");
  }

  @Test
  void wholeTicksAreRound() {
    assertThat(Axis.whole("Size", 16, 90).ticks())
        .extracting(Axis.Tick::label)
        .containsExactly("20", "30", "40", "50", "60", "70", "80", "90");
  }
}
