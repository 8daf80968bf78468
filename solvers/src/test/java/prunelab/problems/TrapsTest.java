package prunelab.problems;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import prunelab.input.Cases;
import prunelab.input.Settings;
import prunelab.problems.bone.BoneMaze;
import prunelab.problems.cats.Cats;
import prunelab.problems.chains.AdditionChains;
import prunelab.problems.edges.FreeEdges;
import prunelab.problems.egyptian.EgyptianFractions;
import prunelab.problems.flood.FloodFill;
import prunelab.problems.keys.KeyMaze;
import prunelab.problems.knight.KnightTours;
import prunelab.problems.sudoku.Sudoku;
import prunelab.search.Problem;

/**
 * Inputs that caught the posts or other public solutions, and inputs at the edge of what we accept.
 */
class TrapsTest {
  private static final List<String> CONFIGS = List.of("blog", "best");

  private static void expect(Problem<?, ?> problem, String text, String answer) {
    for (String config : CONFIGS) {
      assertThat(Solving.run(problem, config, text).solved().answer()).as(config).isEqualTo(answer);
    }
  }

  @Test
  void fractionsMultiplyBeforeTheyDivide() {
    assertThat(Solving.output(new EgyptianFractions(), "blog", "7 12")).isEqualTo("3 4");
  }

  @Test
  void fractionsOutgrow64Bits() {
    expect(new EgyptianFractions(), "10 67", "4 536");
    assertThat(Solving.output(new EgyptianFractions(), "blog+last-two", "439 881"))
        .endsWith(" 2313994074");
    assertThat(Solving.output(new EgyptianFractions(), "best", "439 881")).endsWith(" 2313994074");
  }

  @Test
  void aCapChangesOrRemovesTheBestSum() {
    EgyptianFractions problem = new EgyptianFractions();
    expect(problem, "2 7", "2 28");
    expect(
        problem.with(Settings.of("option", problem.options(), Map.of("max-denominator", 27L))),
        "2 7",
        "3 21");
    expect(
        problem.with(Settings.of("option", problem.options(), Map.of("max-denominator", 6L))),
        "2 7",
        "no solution");
  }

  @Test
  void distancesOutgrow32Bits() {
    expect(new FreeEdges(), "4 3 0  1 2 1000000000  2 3 1000000000  3 4 147483648", "2147483648");
  }

  @Test
  void aPathMayHaveFewerArcsThanAreFree() {
    expect(new FreeEdges(), "2 1 2  1 2 5", "0");
    expect(new FreeEdges(), "3 1 1  1 2 7", "-1");
  }

  /** The shortest star chain has 19 elements. */
  @Test
  void theShortestChainNeedNotBeAStarChain() {
    assertThat(Solving.run(new AdditionChains(), "best", "12509").solved().answer())
        .isEqualTo("18");
  }

  @Test
  void catsMayNeedMoreCarsThanTheSumBound() {
    expect(new Cats(), "3 10  6 6 6", "3");
  }

  @Test
  void clashingCluesHaveNoSolution() {
    expect(new Sudoku(), "11" + ".".repeat(79), "no solution");
  }

  @Test
  void aShortSudokuLineDoesNotBorrowFromTheNext() {
    assertThat(Solving.refusal(new Sudoku(), "# two\n" + ".".repeat(80) + "\n" + ".".repeat(81)))
        .contains("line 3", "80 of its 81");
    assertThat(Cases.all(new Sudoku(), "# rows\n" + "000000000\n".repeat(9) + "# done\nEnd\n# bye"))
        .hasSize(1);
  }

  @Test
  void aMazeHasOneStartAndOneExit() {
    assertThat(Solving.refusal(new KeyMaze(), "2 2 9\n.@\n.."))
        .contains("line 3", "one exit '^'", "none");
    assertThat(Solving.refusal(new BoneMaze(), "3 2 9\nS.\ns.\n.D"))
        .contains("line 3", "one start 'S'", "a second");
    assertThat(Solving.refusal(new FloodFill(), "2 1\n..")).contains("one start '@'");
    assertThat(Solving.refusal(new FloodFill(), "2 2\n.@.\n..")).contains("line 2", "found '.@.'");
  }

  @Test
  void theDeadlineAllowsOneStepLessThanT() {
    expect(new KeyMaze(), "1 5 5 @aA.^", "4");
    expect(new KeyMaze(), "1 5 4 @aA.^", "-1");
  }

  @Test
  void deepSearchesKeepTheirStack() {
    expect(new Cats(), "10000 10" + " 10".repeat(10_000), "10000");
    String open = ".".repeat(100) + " ";
    String bends = "X".repeat(99) + ". " + open + "." + "X".repeat(99) + " ";
    expect(
        new BoneMaze(),
        "97 100 4947 S"
            + open.substring(1)
            + (bends + open).repeat(23)
            + bends
            + ".".repeat(99)
            + "D",
        "YES");
    expect(
        new FloodFill(),
        "2000 2000 @" + ".".repeat(1999) + (" " + ".".repeat(2000)).repeat(1999),
        "4000000");
  }

  @Test
  void limitsOnProductsAreRefusedAtOnce() {
    assertThat(Solving.refusal(new KnightTours(), "1 9 10 0 0")).contains("81 squares", "'10'");
    assertThat(Solving.refusal(new FreeEdges(), "1 10000000 5 20")).contains("200000000", "'20'");
  }
}
