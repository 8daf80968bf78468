package prunelab.generators;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import prunelab.search.Limits;
import prunelab.search.Run;

class PlantedTest {
  private static <I> String answer(Generator<I> generator, I instance) {
    return Run.of(
            generator.problem(),
            instance,
            generator.problem().switchboard().config("best"),
            Limits.NONE)
        .solved()
        .answer();
  }

  private static <I> I planted(Generator<I> generator, int size) {
    Family<I> family = generator.family("planted");
    return family.instance(size, family.settings(Map.of()), 1, 1);
  }

  @Test
  void plantedSticksAreAtMostThePlantedLength() {
    for (int size = 1; size <= 30; size++) {
      int[] pieces = planted(new SticksFamilies(), size);
      assertThat(Arrays.stream(pieces)).hasSize(size).allMatch(piece -> piece >= 1 && piece <= 50);
      assertThat(Integer.parseInt(answer(new SticksFamilies(), pieces)))
          .isLessThanOrEqualTo(Arrays.stream(pieces).sum() / Math.max(1, size / 4));
    }
  }

  @Test
  void plantedCandiesAllPair() {
    for (int height = 1; height <= 30; height++) {
      assertThat(answer(new CandiesFamilies(), planted(new CandiesFamilies(), height)))
          .isEqualTo("" + 2 * height);
    }
  }
}
