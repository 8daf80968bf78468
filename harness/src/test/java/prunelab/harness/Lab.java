package prunelab.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;
import prunelab.harness.ablation.AblationSpec;
import prunelab.harness.backend.Backend;
import prunelab.harness.engine.Agenda;
import prunelab.harness.engine.Engine;
import prunelab.harness.engine.Experiment;
import prunelab.harness.engine.Instances;
import prunelab.harness.engine.Planner;
import prunelab.harness.spec.InstanceChoice;
import prunelab.harness.spec.MethodChoice;
import prunelab.harness.spec.ProblemChoice;
import prunelab.harness.spec.SweepSpec;
import prunelab.harness.worker.Jvm;
import prunelab.reports.Report;
import prunelab.reports.folder.Row;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.RunInfo;
import prunelab.reports.folder.Shard;
import prunelab.reports.folder.Suite;
import prunelab.reports.folder.View;

/** Runs sweeps in this JVM, from a spec and with no command line. The folder is {@code run}. */
public final class Lab {
  public List<String> configs = List.of();
  public List<String> externals = List.of();
  public List<Integer> sizes = List.of();
  public int repeats = 1;
  public int jobs = 1;
  public boolean redo;
  public Shard shard = Shard.WHOLE;
  public String out = "run";
  public Planner planner = Planner.ONE_ROUND;
  public String measure;
  public String vary = "";
  public Integer orders;
  public Long nodeLimit;
  public long memory = Jvm.DEFAULT_HEAP;

  /** What the last sweep wrote to standard error, and its number of faults. */
  public String said = "";

  public long faults;

  private final Path directory;
  private String problem = "";
  private List<Path> files = List.of();
  private Integer count;
  private Duration timeLimit;

  public Lab(Path directory) {
    this.directory = directory;
  }

  public Lab problem(String name) {
    problem = name;
    return this;
  }

  public Lab program(String toml) throws IOException {
    return write("my.toml", toml).problem(directory.resolve("my.toml").toString());
  }

  /** Names and contents in turn, which go into the folder {@code tests}. */
  public Lab tests(String... namesAndContents) throws IOException {
    for (int i = 0; i < namesAndContents.length; i += 2) {
      write("tests/" + namesAndContents[i], namesAndContents[i + 1]);
    }
    files = List.of(directory.resolve("tests"));
    return this;
  }

  public Lab write(String name, String text) throws IOException {
    FileUtils.write(directory.resolve(name).toFile(), text, UTF_8);
    return this;
  }

  public Lab configs(String... names) {
    configs = List.of(names);
    return this;
  }

  public Lab count(int instances) {
    count = instances;
    return this;
  }

  public Lab millis(int limit) {
    timeLimit = Duration.ofMillis(limit);
    return this;
  }

  public Lab sweep() throws IOException {
    return run(
        Agenda.of(
            new SweepSpec(choice(), configs, externals, instances(), method(repeats == 1), vary)
                .experiment(),
            null));
  }

  /** With its report, and no shift. */
  public Lab ablate() throws IOException {
    run(
        new AblationSpec(choice(), "plain", "all", orders, measure, instances(), method(false))
            .agenda(folder().info().map(RunInfo::plan)));
    Report.write(folder(), new Report.Options(new View(null, measure, 0.0), false));
    return this;
  }

  /** Of a back end of the test's own. */
  public Lab sweep(Backend backend, int instances) throws IOException {
    Instances cases =
        Instances.of(
            backend.source(),
            List.of(
                new Suite.Batch(
                    "exact", Map.of(), IntStream.rangeClosed(1, instances).boxed().toList(), 1, 1)),
            List.of());
    return run(
        Agenda.of(
            new Experiment(
                "fake",
                configs.stream().map(backend::solver).toList(),
                cases,
                new Suite.Method(null, nodeLimit, memory, repeats, false),
                0),
            null));
  }

  public Lab run(Agenda agenda) throws IOException {
    PrintStream err = System.err;
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    System.setErr(new PrintStream(bytes, true, UTF_8));
    try {
      faults =
          Engine.sweep(
                  agenda,
                  this::folder,
                  new Engine.Options(
                      List.of("test"), View.DEFAULT, jobs, redo, shard, null, planner))
              .faults();
      return this;
    } finally {
      System.setErr(err);
      said = bytes.toString(UTF_8);
    }
  }

  public RunFolder folder() {
    return new RunFolder(directory.resolve(out));
  }

  public List<Row> rows() throws IOException {
    List<Row> rows = new ArrayList<>();
    folder().forEachWholeRow(rows::add);
    return rows;
  }

  /** Each row as its config, instance, status and evidence, sorted. */
  public List<String> verdicts() throws IOException {
    return rows().stream()
        .map(
            row ->
                (row.config()
                        + " "
                        + row.origin()
                            .instance()
                            .replace(directory.resolve("tests") + "/", "")
                            .replaceAll("/seed=1|#1$|exact/", "")
                        + " "
                        + row.status().id()
                        + " "
                        + row.evidence().id())
                    .strip())
        .sorted()
        .toList();
  }

  private ProblemChoice choice() {
    return new ProblemChoice(problem, Map.of(), List.of());
  }

  private InstanceChoice instances() {
    return new InstanceChoice(List.of(), sizes, Map.of(), count, null, files);
  }

  private MethodChoice method(boolean nodesOnly) {
    return new MethodChoice(timeLimit, nodeLimit, memory, repeats, nodesOnly, 0);
  }
}
