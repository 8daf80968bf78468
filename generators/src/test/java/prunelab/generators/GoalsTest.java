package prunelab.generators;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import prunelab.search.Goal;
import prunelab.search.Problem;

class GoalsTest {
  private static Goal goal(String problem) {
    return Catalog.builtIn().find(problem).problem().goal();
  }

  @ParameterizedTest
  @CsvSource({
    "sticks, 6, 12",
    "addition-chains, 9, 10",
    "candies, 10, 9",
    "egyptian-fractions, 2 4, 2 12",
    "egyptian-fractions, 2 12, 3 6",
    "egyptian-fractions, 8 9999999, no solution",
    "sudoku, solvable, no solution",
    "cats, 2, 3",
    "bone-maze, YES, NO",
    "key-maze, 16, 18",
    "key-maze, 16, -1",
    "free-edges, 0, 3",
    "free-edges, 3, -1"
  })
  void theBetterAnswerWinsAndNoneBeatsItself(String problem, String better, String worse) {
    assertThat(goal(problem).beats(better, worse)).isTrue();
    assertThat(goal(problem).beats(worse, better)).isFalse();
    assertThat(goal(problem).beats(better, better)).isFalse();
    assertThat(goal(problem).beats(worse, worse)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"queens", "knight-tours", "flood-fill"})
  void aCountHasNoGoal(String problem) {
    assertThat(goal(problem)).isSameAs(Goal.NONE);
  }

  @Test
  void threeProblemsPrintTheirWitness() {
    assertThat(
            Catalog.builtIn().generators().stream()
                .map(Generator::problem)
                .filter(Problem::outputIsWitness)
                .map(Problem::name))
        .containsExactly("addition-chains", "egyptian-fractions", "sudoku");
  }
}
