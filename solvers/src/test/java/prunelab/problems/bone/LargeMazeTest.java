package prunelab.problems.bone;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prunelab.problems.Solving;

class LargeMazeTest {
  private final BoneMaze problem = new BoneMaze();

  /** Rows of wall around a small maze send it to the solver for large ones. */
  @Test
  void aWalledInMazeHasTheAnswersOfThePlainSearchAtEveryTime() {
    Random random = new Random(5);
    int yes = 0;
    for (int round = 0; round < 120; round++) {
      List<Character> cells = new ArrayList<>(List.of('S', 'D'));
      while (cells.size() < 25) {
        cells.add(random.nextInt(100) < round % 40 ? 'X' : '.');
      }
      Collections.shuffle(cells, random);
      String rows =
          cells.stream().map(String::valueOf).collect(joining()).replaceAll(".{5}", "$0\n");
      for (int time = 0; time <= 25; time++) {
        String right = Solving.output(problem, "plain", "5 5 " + time + "\n" + rows);
        String large = "13 5 " + time + "\n" + "XXXXX\n".repeat(8) + rows;
        assertThat(Solving.output(problem, "best", large)).as(large).isEqualTo(right);
        yes += right.equals("YES") ? 1 : 0;
      }
    }
    assertThat(yes).isGreaterThan(400);
  }

  /** Opposite corners of an even board share a colour, so a path misses one cell at least. */
  @ParameterizedTest
  @CsvSource({"196, NO", "198, YES", "5000, YES", "5001, NO", "9500, YES", "10000, NO"})
  void anOpenBoardOfTheLargestSizeIsAnswered(int time, String answer) {
    String row = ".".repeat(99);
    String rows = "S" + row + "\n" + (row + ".\n").repeat(98) + row + "D\n";
    assertThat(Solving.output(problem, "best", "100 100 " + time + "\n" + rows)).isEqualTo(answer);
  }
}
