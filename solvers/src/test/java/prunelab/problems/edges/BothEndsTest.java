package prunelab.problems.edges;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import prunelab.problems.Solving;

class BothEndsTest {
  @Test
  void bestAgreesWithPlainWhetherOrNotTheEndsMeet() {
    Random random = new Random(1);
    FreeEdges problem = new FreeEdges();
    for (int trial = 0; trial < 1500; trial++) {
      int nodes = 1 + random.nextInt(trial % 10 == 0 ? 600 : 30);
      int arcs = random.nextInt(4 * nodes);
      int heaviest = random.nextBoolean() ? 3 : 1000;
      StringBuilder text = new StringBuilder(nodes + " " + arcs + " " + random.nextInt(4) + "\n");
      for (int arc = 0; arc < arcs; arc++) {
        text.append(1 + random.nextInt(nodes))
            .append(' ')
            .append(1 + random.nextInt(nodes))
            .append(' ')
            .append(random.nextInt(heaviest))
            .append('\n');
      }
      assertThat(Solving.output(problem, "best", text.toString()))
          .as("%s", text)
          .isEqualTo(Solving.output(problem, "plain", text.toString()));
    }
  }
}
