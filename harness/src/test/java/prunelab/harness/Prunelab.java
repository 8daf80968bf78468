package prunelab.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import prunelab.reports.folder.Cost;
import prunelab.reports.folder.Row;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.Status;

/** Runs the packaged jar as a user would. */
public final class Prunelab {
  public static final Path JAR = Path.of("target/prunelab.jar").toAbsolutePath();

  public static final Path EXAMPLE =
      Path.of("../examples/subset-sum/SubsetSum.java").toAbsolutePath();

  /** The example as it was released with format 1. Never edit it. */
  public static final Path RELEASED_EXAMPLE =
      Path.of("src/test/resources/released-plugin/SubsetSum.java").toAbsolutePath();

  public record Outcome(int status, String out, String err) {}

  private final Path directory;

  public Prunelab(Path directory) {
    this.directory = directory;
  }

  /** Splits the line at spaces; further words are passed whole. */
  public ProcessBuilder command(String line, String... more) {
    List<String> words =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Dfile.encoding=UTF-8",
                "-jar",
                JAR.toString()));
    words.addAll(List.of(line.split(" ", -1)));
    words.addAll(List.of(more));
    ProcessBuilder builder = new ProcessBuilder(words).directory(directory.toFile());
    return builder;
  }

  public Outcome run(String line, String... more) throws Exception {
    Path out = Files.createTempFile(directory, "out", ".txt");
    Path err = Files.createTempFile(directory, "err", ".txt");
    Process process =
        command(line, more).redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    process.getOutputStream().close();
    Outcome outcome = new Outcome(process.waitFor(), Files.readString(out), Files.readString(err));
    assertThat(outcome.err).doesNotContain("\tat ", "internal error");
    return outcome;
  }

  /** Runs a command that must succeed, and returns its output. */
  public String ok(String line, String... more) throws Exception {
    Outcome outcome = run(line, more);
    assertThat(outcome.status).as(outcome.err).isZero();
    return outcome.out;
  }

  public List<Row> rows(String folder) throws IOException {
    List<Row> rows = new ArrayList<>();
    new RunFolder(directory.resolve(folder)).forEachRow(rows::add);
    return rows;
  }

  /** A folder's rows without their times, sorted. */
  public List<String> facts(String folder) throws IOException {
    return rows(folder).stream()
        .map(
            row ->
                List.of(
                        row.config(),
                        row.origin().instance(),
                        row.origin().size(),
                        row.repeat(),
                        row.status(),
                        row.answer(),
                        counts(row))
                    .toString())
        .sorted()
        .toList();
  }

  private static Map<String, Number> counts(Row row) {
    Map<String, Number> counts = new TreeMap<>(row.cost().counters());
    counts.remove(Cost.PEAK_BYTES);
    return counts;
  }

  /** The status of each config, in a folder with one row for each. */
  public Map<String, Status> statuses(String folder) throws IOException {
    return rows(folder).stream().collect(Collectors.toMap(Row::config, Row::status));
  }

  /** Builds {@code my.jar} from a source of the subset-sum example, after an edit. */
  public void buildPlugin(Path source, UnaryOperator<String> edit) throws IOException {
    Path file =
        Files.writeString(
            Files.createDirectories(directory.resolve("src")).resolve("SubsetSum.java"),
            edit.apply(Files.readString(source)));
    String classes = directory.resolve("classes").toString();
    tool("javac", "-proc:none", "-cp", JAR.toString(), "-d", classes, file.toString());
    tool(
        "jar",
        "cf",
        directory.resolve("my.jar").toString(),
        "-C",
        classes,
        ".",
        "-C",
        EXAMPLE.getParent().toString(),
        "META-INF");
  }

  private static void tool(String name, String... arguments) {
    assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
        .isZero();
  }
}
