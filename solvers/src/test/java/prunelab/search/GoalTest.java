package prunelab.search;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GoalTest {
  @ParameterizedTest
  @CsvSource({"9, 10", "-2, -1", "0.5, 1e0", "2 900, 3 4", "3 9, 3 99999999999999999999"})
  void numbersCompareByValueAndInOrder(String less, String more) {
    assertThat(Goal.LEAST.beats(less, more)).isTrue();
    assertThat(Goal.LEAST.beats(more, less)).isFalse();
    assertThat(Goal.MOST.beats(more, less)).isTrue();
    assertThat(Goal.MOST.beats(less, more)).isFalse();
    assertThat(Goal.NONE.beats(less, more)).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"7, 7", "98, 98.0", "7, seven", "7, ''", "3, 3 4"})
  void equalOrUnlikeAnswersHaveNoWinner(String one, String other) {
    for (Goal goal : new Goal[] {Goal.LEAST, Goal.MOST}) {
      assertThat(goal.beats(one, other)).isFalse();
      assertThat(goal.beats(other, one)).isFalse();
    }
  }
}
