package prunelab.reports.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class RoughlyTest {
  @Test
  void isSaidOnceOnlyWhereItHoldsForEveryFigure() {
    assertThat(Roughly.inColumn("Share", List.of("roughly 2x", "-", "roughly 3x")))
        .containsExactly("Share, roughly", "2x", "-", "3x");
    assertThat(Roughly.inColumn("Share", List.of("roughly 2x", "3x")))
        .containsExactly("Share", "roughly 2x", "3x");
  }
}
