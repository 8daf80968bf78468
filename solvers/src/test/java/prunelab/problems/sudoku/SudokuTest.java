package prunelab.problems.sudoku;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import prunelab.search.WrongAnswerException;

class SudokuTest {
  @Test
  void anEmptyLineDoesNotSayThatThereIsNoSolution() {
    Sudoku sudoku = new Sudoku();
    byte[] clues = new byte[Sudoku.CELLS];
    assertThat(sudoku.answerIn(clues, "no solution")).isEqualTo("no solution");
    assertThatThrownBy(() -> sudoku.answerIn(clues, "")).isInstanceOf(WrongAnswerException.class);
  }
}
