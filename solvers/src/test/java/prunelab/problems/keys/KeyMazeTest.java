package prunelab.problems.keys;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import prunelab.problems.Solving;
import prunelab.search.DeepThread;

class KeyMazeTest {
  private final KeyMaze problem = new KeyMaze();

  /**
   * A bound that is too high shows only where keys lie off the way, or twice, or where the deadline
   * leaves no slack. Breadth-first search has no bound.
   */
  @Test
  void bestMeetsTheTightestDeadlineInCrowdedMazes() {
    assertThat(DeepThread.call(this::compareMazes)).as("mazes with a way out").isBetween(200, 580);
  }

  private int compareMazes() {
    Random random = new Random(1);
    int escapes = 0;
    for (int i = 0; i < 600; i++) {
      String rows = maze(random);
      String steps = answer("plain", 1000, rows);
      assertThat(answer("best", 1000, rows)).as(rows).isEqualTo(steps);
      if (!steps.equals("-1")) {
        escapes++;
        assertThat(answer("best", Integer.parseInt(steps) + 1, rows)).as(rows).isEqualTo(steps);
        assertThat(answer("best", Integer.parseInt(steps), rows)).as(rows).isEqualTo("-1");
      }
    }
    return escapes;
  }

  private String answer(String config, int time, String rows) {
    return Solving.run(problem, config, "5 7 " + time + rows).solved().answer();
  }

  /** Three crowded rows, and below them a corridor of doors that leads to the exit. */
  private static String maze(Random random) {
    List<String> cells = new ArrayList<>(List.of("@abcj".split("")));
    while (cells.size() < 21) {
      cells.add(pick("..........**abABC", random));
    }
    Collections.shuffle(cells, random);
    cells.addAll(List.of((".*****" + pick("***A", random) + ".").split("")));
    while (cells.size() < 34) {
      cells.add(pick("ABCJ..", random));
    }
    cells.add("^");
    StringBuilder rows = new StringBuilder();
    for (int cell = 0; cell < cells.size(); cell++) {
      rows.append(cell % 7 == 0 ? "\n" : "").append(cells.get(cell));
    }
    return rows.toString();
  }

  private static String pick(String letters, Random random) {
    return String.valueOf(letters.charAt(random.nextInt(letters.length())));
  }
}
