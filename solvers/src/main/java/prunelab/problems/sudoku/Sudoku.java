package prunelab.problems.sudoku;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static prunelab.search.WrongAnswerException.require;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import prunelab.input.CaseReader;
import prunelab.input.Framing;
import prunelab.input.Tokens;
import prunelab.search.Goal;
import prunelab.search.Problem;
import prunelab.search.Scene;
import prunelab.search.Search;
import prunelab.search.Switchboard;

/** The sudoku problem. An instance is 81 digits, row by row, with 0 for a blank. */
public final class Sudoku implements Problem<byte[], Filling> {
  public static final int CELLS = 81;

  @Override
  public String name() {
    return "sudoku";
  }

  @Override
  public String summary() {
    return "A completion of a 9 x 9 sudoku, if there is one";
  }

  @Override
  public Switchboard switchboard() {
    return SudokuTechnique.SWITCHBOARD;
  }

  @Override
  public Framing framing() {
    return Framing.endingWith("end").withComments();
  }

  @Override
  public byte[] read(Tokens in) {
    byte[] clues = reader(in).next();
    if (clues == null) {
      throw in.expected("a puzzle");
    }
    return clues;
  }

  @Override
  public CaseReader<byte[]> reader(Tokens in) {
    return new PuzzleReader(in);
  }

  @Override
  public String write(byte[] clues) {
    return spell(clues).replace('0', '.') + "\n";
  }

  @Override
  public int size(byte[] clues) {
    return (int) IntStream.range(0, CELLS).filter(cell -> clues[cell] == 0).count();
  }

  @Override
  public Filling solve(byte[] clues, Search search) {
    return search.isTuned()
        ? new SudokuByBands(search).complete(clues)
        : new SudokuSearch(search).complete(clues);
  }

  @Override
  public List<@Nullable Filling> solveTogether(List<byte[]> puzzles) {
    return SudokuByLanes.complete(puzzles);
  }

  @Override
  public Goal goal() {
    return Goal.NONE.withWorst(Filling.NONE.answer());
  }

  @Override
  public void check(byte[] clues, Filling filling) {
    if (!filling.exists()) {
      return;
    }
    byte[] digits = filling.digits();
    require(digits.length == CELLS, "the grid does not have 81 cells");
    for (int cell = 0; cell < CELLS; cell++) {
      require(digits[cell] >= 1 && digits[cell] <= 9, "a cell has no digit");
      require(clues[cell] == 0 || clues[cell] == digits[cell], "a clue was changed");
      for (int other = 0; other < cell; other++) {
        boolean sameBox = cell / 27 == other / 27 && cell % 9 / 3 == other % 9 / 3;
        require(
            digits[other] != digits[cell]
                || !(cell / 9 == other / 9 || cell % 9 == other % 9 || sameBox),
            "a digit repeats");
      }
    }
  }

  @Override
  public boolean outputIsWitness() {
    return true;
  }

  @Override
  public String answerIn(byte[] clues, String line) {
    if (line.equals(Filling.NONE.output())) {
      return Filling.NONE.answer();
    }
    byte[] digits = line.replace(" ", "").getBytes(ISO_8859_1);
    for (int cell = 0; cell < digits.length; cell++) {
      digits[cell] = (byte) (digits[cell] - '0');
    }
    // Without digits it would pass for the claim that there is no solution.
    require(digits.length > 0, "the line is empty");
    Filling filling = new Filling(digits);
    check(clues, filling);
    return filling.answer();
  }

  static String spell(byte[] digits) {
    byte[] text = new byte[digits.length];
    for (int cell = 0; cell < text.length; cell++) {
      text[cell] = (byte) ('0' + digits[cell]);
    }
    return new String(text, ISO_8859_1);
  }

  @Override
  public Scene scene(byte[] clues) {
    return Scene.grid(
            9,
            9,
            cell -> clues[cell] == 0 ? "" : Byte.toString(clues[cell]),
            path ->
                path.size() == 1
                    ? null
                    : new Scene.Mark((int) Scene.last(path).second(), Scene.last(path).text()))
        .inBoxesOf(3);
  }
}
