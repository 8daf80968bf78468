package prunelab.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import prunelab.reports.folder.Row;
import prunelab.reports.folder.RunFolder;

/** Runs the packaged jar as a user would. */
public final class Prunelab {
  public static final Path JAR = Path.of("target/prunelab.jar").toAbsolutePath();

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
                "-Dfile.encoding=UTF-8",
                "-jar",
                JAR.toString()));
    words.addAll(List.of(line.split(" ", -1)));
    words.addAll(List.of(more));
    return new ProcessBuilder(words).directory(directory.toFile());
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
                        row.origin(),
                        row.repeat(),
                        row.status(),
                        row.answer(),
                        "" + row.nodes(),
                        new TreeMap<>(row.cuts()))
                    .toString())
        .sorted()
        .toList();
  }
}
