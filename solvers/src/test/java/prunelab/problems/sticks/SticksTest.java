package prunelab.problems.sticks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prunelab.input.Settings;
import prunelab.problems.Solving;
import prunelab.search.Config;

class SticksTest {
  private final Sticks sticks = new Sticks();

  /** The first and last counts are the calls that the post's own two programs make. */
  @ParameterizedTest
  @CsvSource({
    "12 6 9 10 15 11 13 1 3 1 3 10 18, 296424 41706 41706 21672 814 814 814 24 24 19 19 19 19",
    "12 5 5 2 8 7 6 3 2 5 1 6 6, 528858 15110 15110 1788 273 273 273 30 30 22 22 22 22",
    "9 7 5 27 19 9 9 17 10 2, 10089 5167 5167 3971 166 166 155 6 6 6 6 6 6",
    "12 29 6 3 17 5 7 29 4 29 11 2 29, 4242435 516288 516288 442120 573 573 559 212 212 208 208 208 208"
  })
  void eachLevelHasItsNodeCount(String text, String counts) {
    assertThat(
            sticks.switchboard().range("L00..L12").stream()
                .map(level -> "" + Solving.run(sticks, level.name(), text).nodes()))
        .containsExactly(counts.split(" ", -1));
  }

  @Test
  void longPiecesCountUnlessTheOptionDropsThem() {
    Sticks old = sticks.with(Settings.of("option", sticks.options(), Map.of("ignore-over", 50L)));
    assertThat(Solving.output(sticks, "blog", "3 2 51 2")).isEqualTo("55");
    assertThat(Solving.output(old, "blog", "3 2 51 2")).isEqualTo("2");
    assertThat(Solving.refusal(old, "1 51")).contains("ignore-over=50");
  }

  /** 5 + 4 leaves a gap of 1, yet 5 + 3 + 2 works. Only a stick's first piece is final. */
  @Test
  void aFailedSecondPieceIsNotFinal() {
    for (Config config : sticks.switchboard().combinations()) {
      assertThat(Solving.output(sticks, config.name(), "6 5 4 3 3 3 2"))
          .as(config.name())
          .isEqualTo("10");
    }
  }

  @Test
  void theLargestCaseOverflowsNothing() {
    assertThat(Solving.output(sticks, "blog", "1000" + " 1000000".repeat(1000)))
        .isEqualTo("1000000");
  }

  @Test
  void theWitnessShowsEachStick() {
    assertThat(Solving.run(sticks, "blog", "4 1 2 3 4").solved().witness()).isEqualTo("4+1 3+2");
  }
}
