package prunelab.problems.sudoku;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import prunelab.input.Cases;
import prunelab.input.Tokens;
import prunelab.problems.Solving;

class PuzzleReaderTest {
  private static final String PUZZLE =
      "52.49..6.86453.9..79........3.1.5..9....86.43...9.3.123..25.87...537....2.9.1.3..";
  private static final String SOLUTION =
      "523497168864531927791862435437125689912786543658943712346259871185374296279618354";
  private static final String ZEROS = PUZZLE.replace('.', '0');
  private static final String ROWS = wrapped(ZEROS, 9);
  private static final String SPACED_ROWS = ROWS.replaceAll("\\d", "$0 ");
  private static final String RULE = "+-------+-------+-------+\n";
  private static final String BOXES =
      RULE
          + wrapped(PUZZLE, 9)
              .replaceAll("(.)(.)(.)", "| $1 $2 $3 ")
              .replace("\n", "|\n")
              .replaceAll("(.*\n){3}", "$0" + RULE);

  private final Sudoku sudoku = new Sudoku();

  private static String wrapped(String cells, int width) {
    return cells.replaceAll(".{1," + width + "}", "$0\n");
  }

  static Stream<String> layouts() {
    return Stream.of(
        PUZZLE + "\n",
        PUZZLE + " ",
        PUZZLE + " easy 2.3\n",
        PUZZLE + "\t2.3 # rated\n",
        PUZZLE + "," + SOLUTION + "\n",
        PUZZLE + "\t" + SOLUTION + "\n",
        PUZZLE + ":1:" + SOLUTION + "\n",
        "17;\"" + ZEROS + "\";\"" + SOLUTION + "\";27\n",
        "Grid 01: " + PUZZLE + "\n",
        "Grid 01\n" + ROWS,
        "No. 5\n=====\n" + ROWS.strip() + " easy\n",
        SPACED_ROWS + "\n",
        ROWS.replace("\n209", "\n\n209"),
        SPACED_ROWS.replace('\n', ' '),
        SPACED_ROWS.replace(" \n", "\n").replace(' ', ','),
        BOXES,
        BOXES.replace('+', '.'),
        BOXES.replace('|', '\u2502').replace('-', '\u2500').replace('+', '\u253c'),
        wrapped(PUZZLE, 80),
        wrapped(PUZZLE, 10),
        wrapped(ZEROS, 3),
        wrapped(ZEROS, 1));
  }

  @ParameterizedTest
  @MethodSource("layouts")
  void everyLayoutGivesTheSamePuzzles(String layout) {
    for (String head : List.of("", "2\n", "puzzle,solution\n", "\ufeff# two\n2\n")) {
      for (String lineEnd : List.of("\n", "\r\n")) {
        String file = (head + layout + layout).replace("\n", lineEnd);
        assertThat(Cases.all(sudoku, file).stream().map(sudoku::write))
            .as(file)
            .containsExactly(PUZZLE + "\n", PUZZLE + "\n");
      }
    }
  }

  static Stream<Arguments> damaged() {
    String short80 = PUZZLE.substring(1);
    return Stream.of(
        arguments(short80 + "\n" + PUZZLE, "from line 1, which has 80 of its 81"),
        arguments(short80 + " 5\n", "line 1: expected a puzzle's 81 cells, found 80"),
        arguments(short80 + "," + SOLUTION, "line 1: expected 81 cells, found 80"),
        arguments("," + SOLUTION, "line 1: expected a puzzle before"),
        arguments(PUZZLE + "1\n", "line 1: expected a puzzle's 81 cells, found 82"),
        arguments(PUZZLE + " " + short80, "line 1: expected 81 cells, found 80"),
        arguments(PUZZLE + "," + SOLUTION.replace('5', '6'), "line 1: expected the full grid"),
        arguments(
            "\nx" + short80 + "\n" + PUZZLE, "line 2: expected a puzzle's 81 cells, found 'x"),
        arguments("abc" + PUZZLE.substring(3) + "\n" + PUZZLE, "line 1"),
        arguments("ab" + ROWS.substring(2) + ROWS, "line 1"),
        arguments(ROWS.replace('0', 'x') + ROWS, "line 1"),
        arguments(ROWS.replace('0', '-') + ROWS, "line 1"),
        arguments(BOXES.replace('.', ' '), "line 2: expected a row of 9"),
        arguments(ROWS.replace("790", "79") + ROWS, "line 3: expected a row of 9 cells, found 8"),
        arguments(ROWS.replace("790", "79").replace("870", "8700"), "line 3: expected a row of 9"),
        arguments(SPACED_ROWS.replace("7 9", "7 9 0"), "line 3: expected a row of 9"),
        arguments(ROWS.substring(10) + "Grid 02\n" + ROWS, "line 9: expected the rest"),
        arguments(ROWS.substring(10) + "\n" + ROWS, "line 8: expected 9 rows"),
        arguments("Grid 01\n", "line 1: expected a puzzle"));
  }

  @ParameterizedTest
  @MethodSource("damaged")
  void aDamagedPuzzleIsNeitherSkippedNorShifted(String file, String message) {
    Cases<byte[]> cases = new Cases<>(sudoku, Tokens.of("f", file));
    assertThatThrownBy(cases::next).hasMessageContaining(message);
  }

  @Test
  void aCountMustHold() {
    assertThat(Solving.refusal(sudoku, "2\n" + ROWS + "end")).contains("line 1 says, 2, found 1");
    assertThat(Solving.refusal(sudoku, "1\n" + ROWS + ROWS)).contains("line 1 says, 1, found more");
  }

  @Test
  void nothingFollowsTheEnd() {
    assertThat(Solving.refusal(sudoku, ROWS + "end\n" + ROWS)).contains("line 11", "closing end");
  }
}
