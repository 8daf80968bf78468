package prunelab.harness.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainTest {
  @TempDir Path directory;

  /** A % stands for the test's folder. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      sweep sticks --out %/run --input %/bad.in | bad.in, line 4: expected
      solve stick | expected one of sticks
      sweep sticks --out %/run --precision 5 | such as 5%
      sweep sticks --out %/run --precision 5% --shard 1/2 | do not go with --shard
      swep | sweep
      sweep sticks --out %/run --size 5000 | from 1 to 1000, found 5000
      sweep sticks --out %/run --size 9..3 | --size: expected
      sweep sticks --out %/run --time-limit 5 | with its unit
      sweep sticks --out %/run --param colours=3 | expected one of longest
      sweep sticks --out %/run --option depth=3 | expected one of ignore-over
      sweep sticks --out %/run --param longest=4.26 | expected a whole number
      sweep @%/none.args | none.args: no such file
      sweep queens --seed x | --seed: expected a whole number, found 'x'
      ablate sticks --out %/run --orders 2e9 | from 1 to 1000
      ablate sticks --out %/run --measure speed | unknown measure 'speed'
      report %/ | results.csv
      report | expected DIR, found nothing
      report a b | found 'b' where an option was expected
      report a --title --svg | --title: expected a value (TEXT), found '--svg'
      report a --format pdf | --format: expected one of md, tex, found 'pdf'
      """)
  void badInputGivesOneMessageAndTouchesNothing(String line, String message) throws IOException {
    Files.writeString(directory.resolve("bad.in"), "1\n5\n2\n1 x\n");
    PrintStream err = System.err;
    ByteArrayOutputStream said = new ByteArrayOutputStream();
    System.setErr(new PrintStream(said, true, UTF_8));
    try {
      assertThat(
              Main.run(
                  Stream.of(line.split(" ", -1))
                      .map(word -> word.replace("%/", directory + "/"))
                      .toArray(String[]::new)))
          .isEqualTo(2);
    } finally {
      System.setErr(err);
    }
    assertThat(said.toString(UTF_8)).startsWith("prunelab: ").contains(message).hasLineCount(1);
    assertThat(directory.resolve("run")).doesNotExist();
  }
}
