package prunelab.reports.folder;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import prunelab.reports.Fixtures;

class ResultsFileTest {
  private static final String HEADER =
      "problem,config,instance,family,size,params,seed,repeat,status,answer,nodes,wall_ms,cpu_ms";
  private static final String LINE = "toy,plain,i#1,random,8,,1,1,solved,6,42,0.5,0.25";

  private RunFolder folder;

  @BeforeEach
  void open(@TempDir Path directory) {
    folder = new RunFolder(directory);
  }

  @Test
  void eachRowIsOnDiskAtOnceInTheFixedFormat() throws IOException {
    folder.writeInfo(Fixtures.info(false).withCounters(List.of("cuts_first-piece", "cuts_memo")));
    try (ResultsWriter writer = folder.append()) {
      writer.write(row("-1"));
      assertThat(folder.results())
          .content()
          .isEqualTo(
              HEADER
                  + ",read_ms,suite,time_limit_ms,node_limit,nodes_estimate,nodes_low,nodes_high,case_id,evidence,cuts_first-piece,cuts_memo\n"
                  + "toy,plain,i#1,random,8,a=1;b=2,-7,2,node-limit,-1,,0.00005125,,,s,10000000.0,9,,,,,,3,\n");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "-1",
        "=1+1",
        "'=1",
        "''@x",
        "'-1",
        "'a",
        "-",
        " =x",
        "\tx",
        "a,\"b\"\r\nc",
        "木棒 "
      })
  void rowsSurviveTheRoundTripAcrossAppends(String text) throws IOException {
    write(row(text));
    write(row(text));
    assertThat(rows()).containsExactly(row(text), row(text));
  }

  @ParameterizedTest
  @ValueSource(strings = {"=SUM(A1)", "+a", "-1+2", "@x"})
  void formulasAreGuarded(String text) throws IOException {
    write(row(text));
    assertThat(folder.results()).content().contains(",'" + text + ",");
  }

  @Test
  void anEmptyFileHasNoRowsAndGetsAHeader() throws IOException {
    Files.createFile(folder.results());
    assertThat(rows()).isEmpty();
    write(row("6"));
    assertThat(rows()).containsExactly(row("6"));
  }

  @Test
  void readsWhatASpreadsheetSaves() throws IOException {
    Files.writeString(
        folder.results(),
        "\uFEFFcpu_ms,note,"
            + HEADER.replace(",cpu_ms", "")
            + "\r\n\r\n,,,,\r\n5E-05,hi,toy,plain,i#1,f,8,,,1,solved,6,42.0,0.5\r\n");
    Origin origin = new Origin("i#1", "f", 8, "", null);
    assertThat(rows())
        .containsExactly(
            new Row(
                "toy",
                "toy",
                "plain",
                origin,
                1,
                Status.SOLVED,
                "6",
                new Cost(0.5, 5e-5, null, Map.of("nodes", 42L)),
                null,
                null,
                null,
                Evidence.UNKNOWN));
  }

  @Test
  void appendsUnderTheFilesOwnHeader() throws IOException {
    Files.writeString(
        folder.results(),
        "note,cuts_memo,read_ms,node_limit,suite,cuts_first-piece,time_limit_ms,"
            + HEADER
            + "\r\n");
    write(row("6"));
    assertThat(rows()).containsExactly(row("6"));
  }

  @Test
  void aNewCounterWidensTheFile() throws IOException {
    folder.writeInfo(Fixtures.info(false));
    Row first =
        Fixtures.planned("a", 1, 1, Status.SOLVED, "", Fixtures.cost(1, Map.of("nodes", 5L)));
    Row second =
        Fixtures.planned(
            "a",
            2,
            1,
            Status.SOLVED,
            "",
            Fixtures.cost(1, Map.of("conflicts", 7L, "cuts_memo", 3L)));
    Fixtures.folder(folder.directory(), List.of(first, second));
    assertThat(Files.readAllLines(folder.results()))
        .satisfiesExactly(
            line -> assertThat(line).endsWith(",nodes_high,case_id,evidence,conflicts,cuts_memo"),
            line -> assertThat(line).endsWith(",toy,1000.0,,,,,,,,"),
            line -> assertThat(line).endsWith(",toy,1000.0,,,,,,,7,3"));
    assertThat(folder.info().orElseThrow().counters()).contains("conflicts");
    assertThat(rows()).containsExactly(first, second);
  }

  @Test
  void aRewriteKeepsTheColumnsThatTheUserAddedOrMoved() throws IOException {
    String header = "note,cpu_ms," + HEADER.replace(",cpu_ms", "");
    Files.writeString(
        folder.results(),
        header
            +
"""

"kept, as it is",0.250,toy,a,i#1,f,8,,1,1,solved,6,42.0,0.5
=A1,0.25,toy,b,i#1,f,8,,1,1,solved,6,42,0.5
dropped,0.25,toy,c,i#1,f,8,,1,1,solved,6,42,0.5
""");
    folder.rewrite(
        row ->
            switch (row.config()) {
              case "a" -> row;
              case "b" -> row.with(Status.WRONG, Evidence.UNKNOWN);
              default -> null;
            });
    assertThat(Files.readAllLines(folder.results()))
        .containsExactly(
            header
                + ",read_ms,suite,time_limit_ms,node_limit,nodes_estimate,nodes_low,nodes_high,case_id,evidence",
            "\"kept, as it is\",0.250,toy,a,i#1,f,8,,1,1,solved,6,42.0,0.5,,,,,,,,,",
            "=A1,0.25,toy,b,i#1,f,8,,1,1,wrong,6,42,0.5,,toy,,,,,,,");
  }

  @Test
  void anInvalidFileWithATornRowStaysAsItWas() throws IOException {
    String content = HEADER + "\r\n" + LINE + "\r\n" + LINE.replace("42", "many") + "\r\ntoy,pl";
    Files.writeString(folder.results(), content);
    assertThatThrownBy(folder::append).hasMessageContaining("line 3, column nodes");
    assertThatThrownBy(() -> folder.rewrite(row -> row))
        .hasMessageContaining("line 3, column nodes");
    assertThat(Fixtures.snapshot(folder.directory())).isEqualTo(Map.of("results.csv", content));
  }

  @ParameterizedTest
  @CsvSource({"';', '', semicolons", "';', '\"', semicolons", "'\t', '', tabs"})
  void anotherSeparatorIsNamed(String separator, String quote, String name) throws IOException {
    Files.writeString(
        folder.results(), quote + HEADER.replace(",", quote + separator + quote) + quote + "\n");
    assertRefused("line 1: expected commas between the columns, found " + name);
  }

  @ParameterizedTest
  @CsvSource({
    "nodes, true",
    "conflicts, true",
    "status, false",
    "time, false",
    "memory, false",
    "=x, false"
  })
  void aCounterMayNotTakeTheNameOfAnotherColumnOrMeasure(String name, boolean allowed) {
    assertThat(Cost.mayBeCounter(name)).isEqualTo(allowed);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ,42,   | ,many,    | line 4, column nodes: expected a whole number, found "many"
          ,42,   | ,1.2E+11, | line 4, column nodes: expected a whole number
          ,42,   | ,-1,      | line 4, column nodes: expected a whole number from 0
          0.5    | NaN       | line 4, column wall_ms: expected milliseconds
          0.5    | -2        | line 4, column wall_ms: expected milliseconds
          solved | done      | line 4, column status: expected one of solved, time-limit
          plain  | ''        | line 4, column config: expected a name
          0.5    | 0,5       | line 4: expected 13 cells like the header, found 14
          plain  | "plain    | line 4: expected a quoted cell to end
          """)
  void namesThePlaceOfABadCell(String good, String bad, String message) throws IOException {
    Files.writeString(
        folder.results(), HEADER + "\n" + LINE + "\n\n" + LINE.replace(good, bad) + "\n");
    assertRefused(folder.results() + ", " + message);
  }

  @Test
  void refusesABadFile() throws IOException {
    assertRefused("no such file");
    Files.writeString(folder.results(), HEADER.replace("status,", "") + "\n");
    assertRefused("line 1: expected a comma-separated header that has status");
    Files.writeString(folder.results(), HEADER + ",nodes\n");
    assertRefused("line 1, column nodes: expected it only once");
    Files.writeString(folder.results(), HEADER + "\n", UTF_16);
    assertRefused("expected UTF-8");
  }

  @Test
  void refusesToReadATornRowAndDropsItToAppend() throws IOException {
    Files.writeString(folder.results(), HEADER + "\n" + LINE + "\n" + LINE);
    assertRefused("line 3: the last row has no line end");
    assertRefused("delete that line");
    write(row("7"));
    assertThat(rows()).extracting(Row::answer).containsExactly("6", "7");
  }

  private static Row row(String answer) {
    Origin origin = new Origin("i#1", "random", 8, "a=1;b=2", -7L);
    return new Row(
        "s",
        "toy",
        "plain",
        origin,
        2,
        Status.NODE_LIMIT,
        answer,
        new Cost(5.125e-5, null, null, Map.of("cuts_first-piece", 3L)),
        1e7,
        9L,
        null,
        Evidence.UNKNOWN);
  }

  private void write(Row row) throws IOException {
    try (ResultsWriter writer = folder.append()) {
      writer.write(row);
    }
  }

  private List<Row> rows() throws IOException {
    List<Row> rows = new ArrayList<>();
    folder.forEachRow(rows::add);
    return rows;
  }

  private void assertRefused(String message) {
    assertThatThrownBy(this::rows)
        .isInstanceOf(BadFolderException.class)
        .hasMessageContaining(message);
  }
}
