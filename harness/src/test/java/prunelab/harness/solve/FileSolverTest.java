package prunelab.harness.solve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import prunelab.generators.Catalog;
import prunelab.generators.Family;
import prunelab.generators.Generator;
import prunelab.search.Limits;
import prunelab.search.Problem;

class FileSolverTest {
  /** Enough for the batches to grow past one case. */
  private static final int CASES = 12;

  /** Types each turn only when the one before it has been answered. */
  private static final class Typist extends InputStream {
    private final Semaphore answers = new Semaphore(0);
    private final List<String> turns;
    private InputStream typed = InputStream.nullInputStream();
    private int started;
    private int answered;

    Typist(List<String> turns) {
      this.turns = turns;
    }

    @Override
    public int read(byte[] into, int offset, int most) throws IOException {
      if (typed.available() == 0) {
        if (answered < started && awaitAnswer()) {
          answered++;
        }
        if (answered < started || started == turns.size()) {
          return -1;
        }
        typed = new ByteArrayInputStream(turns.get(started++).getBytes(UTF_8));
      }
      return typed.read(into, offset, most);
    }

    @Override
    public int read() {
      throw new UnsupportedOperationException();
    }

    /** The limit only turns a deadlock into a failure. */
    private boolean awaitAnswer() throws IOException {
      try {
        return answers.tryAcquire(1, TimeUnit.MINUTES);
      } catch (InterruptedException interrupted) {
        throw new IOException(interrupted);
      }
    }

    OutputStream screen() {
      return new OutputStream() {
        @Override
        public void write(int letter) {
          answers.release(letter == '\n' ? 1 : 0);
        }
      };
    }
  }

  private static void assertEachTurnIsAnswered(Problem<?, ?> problem, List<String> turns) {
    for (int jobs : List.of(1, 3)) {
      Typist typist = new Typist(turns);
      new FileSolver<>(
              problem,
              problem.switchboard().config("best"),
              Limits.NONE,
              new FileSolver.Extras(false, false),
              typist.screen(),
              System.err)
          .run("keyboard", typist, jobs);
      assertThat(typist.answered).isEqualTo(turns.size());
    }
  }

  private static <I> List<String> typedCases(Generator<I> generator) {
    Family<I> family = generator.families().get(0);
    int size = generator.defaults().sizes().get(0);
    List<String> turns = new ArrayList<>();
    for (int index = 1; index <= CASES; index++) {
      turns.add(
          (index == 1 ? generator.problem().framing().header(CASES) : "")
              + generator
                  .problem()
                  .write(family.instance(size, family.settings(Map.of()), 1, index)));
    }
    return turns;
  }

  static Stream<String> problems() {
    return Catalog.builtIn().generators().stream().map(generator -> generator.problem().name());
  }

  @ParameterizedTest
  @MethodSource("problems")
  void aTypedCaseIsAnsweredAtOnce(String name) {
    Generator<?> generator = Catalog.builtIn().find(name);
    assertEachTurnIsAnswered(generator.problem(), typedCases(generator));
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r", "\r\n"})
  void halfOfTheNextCaseHoldsNothingBack(String lineEnd) {
    List<String> turns = new ArrayList<>(List.of("2 5 5" + lineEnd + "2 1"));
    for (int i = 0; i < CASES; i++) {
      turns.add("0 10" + lineEnd + "2 1");
    }
    turns.add("0 10" + lineEnd);
    assertEachTurnIsAnswered(Catalog.builtIn().find("sticks").problem(), turns);
  }

  @ParameterizedTest
  @ValueSource(strings = {"2 10\n6 3\n", "2\n10\n6\n3\n", "3\n10\n6 3 4\n", "3\n10\n6 3\n4\n"})
  void catsThatCannotBeCuttingStockAreAnsweredAtOnce(String herd) {
    assertEachTurnIsAnswered(Catalog.builtIn().find("cats").problem(), List.of(herd, herd));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "2\n", "Grid 01\n"})
  void aSudokuInRowsIsAnsweredAtOnce(String head) {
    String rows = "... | ... | ...\n".repeat(9);
    assertEachTurnIsAnswered(
        Catalog.builtIn().find("sudoku").problem(), List.of(head + rows, rows));
  }
}
