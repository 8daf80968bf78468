package prunelab.problems.candies;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import prunelab.problems.Solving;

class TallPilesTest {
  /** The tuned solver holds 63 heights of the last pile in a word, and these games go past that. */
  @ParameterizedTest
  @ValueSource(ints = {62, 63, 64, 80, 100})
  void tallPilesGiveTheSwitchedSearchsAnswer(int height) {
    Random random = new Random(height);
    Candies problem = new Candies();
    int longGames = 0;
    for (int round = 0; round < 12; round++) {
      // Rare colours soon block the first three piles, which keeps the switched search short.
      int[] colours = new int[Piles.COUNT * height];
      Arrays.setAll(
          colours,
          i -> i % Piles.COUNT < 3 && i > 30 ? 10 + i / Piles.COUNT % 40 : random.nextInt(9));
      String text = problem.write(new Piles(colours));
      Game game = Solving.run(problem, "best", text).solved();
      assertThat(game.answer()).as(text).isEqualTo(Solving.output(problem, "blog", text));
      longGames +=
          Arrays.stream(game.moves()).filter(pile -> pile == 3).count() > height - 3 ? 1 : 0;
    }
    assertThat(longGames).isPositive();
  }
}
