package prunelab.problems.flood;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import prunelab.input.Cases;
import prunelab.problems.Solving;

class RoomTest {
  private final Random random = new Random(1);

  private List<String> rows(int height, int width) {
    char[] cells = new char[height * width];
    for (int cell = 0; cell < cells.length; cell++) {
      cells[cell] = random.nextInt(3) == 0 ? '#' : '.';
    }
    cells[random.nextInt(cells.length)] = '@';
    return new ArrayList<>(
        IntStream.range(0, height).mapToObj(row -> new String(cells, row * width, width)).toList());
  }

  @Test
  void everyWidthAndLineEndGivesTheRowsBack() {
    for (int width = 1; width < 140; width++) {
      for (String end : List.of("\n", "\r\n", "\r", " \n", " ", "\n\n")) {
        List<String> rows = rows(6, width);
        String room = width + " 6" + end + String.join(end, rows) + end;
        assertThat(Cases.all(new FloodFill(), room + room))
            .hasSize(2)
            .allSatisfy(
                read -> assertThat(read.grid().rows()).isEqualTo(String.join("\n", rows) + "\n"));
      }
    }
  }

  @Test
  void aBadRowIsNamedByItsLine() {
    for (int trial = 0; trial < 500; trial++) {
      int width = 2 + random.nextInt(140);
      List<String> rows = rows(8, width);
      int bad = random.nextInt(8);
      int place = 1 + random.nextInt(width - 1);
      String slip = List.of("", "..", "/", "\"", "x").get(random.nextInt(5));
      rows.set(bad, new StringBuilder(rows.get(bad)).replace(place, place + 1, slip).toString());
      String end = random.nextBoolean() ? "\n" : "\r\n";
      assertThat(
              Solving.refusal(
                  new FloodFill(),
                  width + " 8" + end + String.join(end, rows) + end + "0 0" + end.repeat(9)))
          .contains("line " + (bad + 2) + ": expected a row of cells");
    }
  }

  @Test
  void aSecondStartIsRefused() {
    assertThat(Solving.refusal(new FloodFill(), "3 1\n@.@\n")).contains("line 2", "a second");
    assertThat(Solving.refusal(new FloodFill(), "1 3\n@\n.\n@\n")).contains("line 4", "a second");
  }
}
