package prunelab.harness.program;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prunelab.generators.Generator;
import prunelab.harness.backend.Backend;
import prunelab.harness.backend.Digests;
import prunelab.harness.backend.JavaBackend;
import prunelab.harness.backend.Solver;
import prunelab.harness.backend.Source;
import prunelab.harness.runner.Case;
import prunelab.harness.runner.Exit;
import prunelab.harness.runner.Result;
import prunelab.harness.runner.Runner;
import prunelab.harness.worker.Jvm;
import prunelab.input.BadInputException;
import prunelab.reports.folder.Answers;
import prunelab.reports.folder.Cost;
import prunelab.reports.folder.Status;
import prunelab.reports.folder.Suite;
import prunelab.search.Config;
import prunelab.search.Limits;
import prunelab.search.Switchboard;

/** A user's program, from a program file or from {@code --external}. */
public final class Program implements Backend {
  final ProgramFile file;
  final CommandCode code;
  private final @Nullable JavaBackend problem;
  private final Source source;
  private final String reading;
  private final @Nullable Builds builds;

  /** Finds the Java problem that a file names. */
  @FunctionalInterface
  public interface Problems {
    JavaBackend named(String name) throws IOException;
  }

  /** Without a problem or a source, it has cases of its own. */
  private Program(ProgramFile file, @Nullable JavaBackend problem, @Nullable Source shared)
      throws IOException {
    this.file = file;
    this.problem = problem;
    source = problem != null ? problem.source() : shared != null ? shared : new ProgramSource(file);
    String build = file.build();
    if (build != null && !Template.has(build, "program")) {
      // It builds in its own folder, and what it writes there is part of the code.
      Tools.require("the build", build, file.folder());
    }
    Stream<String> texts = file.flags().stream().flatMap(flag -> Stream.of(flag.on(), flag.off()));
    code =
        new CommandCode(
            Stream.concat(Stream.of(file.command(), requireNonNullElse(file.generate(), "")), texts)
                .toList(),
            file.folder());
    // A checker only reads what was printed, so a change to it needs no new runs.
    reading =
        Digests.of(
            file.reading()
                + " "
                + file.check()
                + new CommandCode(Stream.ofNullable(file.check()).toList(), file.folder())
                    .digests());
    builds =
        build != null && Template.has(build, "program")
            ? new Builds(build, file.folder(), code.addBuild(build))
            : null;
  }

  /** Reads a program file. One that names no problem borrows that of the host, if there is one. */
  public static Program read(Path path, Problems problems, @Nullable Backend host)
      throws IOException {
    ProgramFile file = ProgramFile.read(path);
    String name = file.problem();
    if (host == null) {
      return new Program(file, name == null ? null : problems.named(name), null);
    } else if (name != null && !name.equals(host.source().problem())) {
      throw new BadInputException(
          path + " solves " + name + ", and not " + host.source().problem());
    }
    return beside(host, file);
  }

  /** Reads {@code NAME=COMMAND}: a program on the cases of the host, if there is one. */
  public static Solver external(String spelling, @Nullable Backend host) throws IOException {
    String[] parts = spelling.split("=", 2);
    if (parts.length < 2 || !parts[0].matches("[^\\s,]+") || parts[1].isBlank()) {
      throw new BadInputException(
          "--external: expected NAME=COMMAND, with no space or comma in the name, found '"
              + spelling
              + "'");
    }

    ProgramFile file =
        ProgramFile.ofCommand(
            host == null ? "external" : parts[0],
            parts[1],
            host instanceof Program program ? program.file : null);
    return new Solver(
        host == null ? new Program(file, null, null) : beside(host, file),
        new Config(parts[0], "External: " + parts[1], 0));
  }

  private static Program beside(Backend host, ProgramFile file) throws IOException {
    return new Program(file, host.host() instanceof JavaBackend java ? java : null, host.source());
  }

  @Override
  public String name() {
    return file.name();
  }

  @Override
  public Switchboard switchboard() {
    return file.switchboard();
  }

  @Override
  public Source source() {
    return source;
  }

  @Override
  public Generator.Defaults defaults() {
    Generator.Defaults usual = source.defaults();
    List<String> configs =
        file.flags().isEmpty()
            ? List.of("all")
            : switchboard().configs().stream().map(Config::name).toList();
    return new Generator.Defaults(configs, usual.sizes(), usual.count(), usual.timeLimit());
  }

  @Override
  public List<String> counters() {
    return Stream.concat(
            file.reading().counters().stream().map(Reading.Count::name), Stream.of(Cost.PEAK_BYTES))
        .toList();
  }

  @Override
  public Backend host() {
    return problem != null ? problem : this;
  }

  @Override
  public boolean provesAnswers() {
    return problem != null && problem.source().outputIsWitness();
  }

  @Override
  public boolean sameAnswer(String one, String other) {
    return Answers.same(one, other, tolerance());
  }

  @Override
  public @Nullable Double tolerance() {
    return file.reading().tolerance();
  }

  @Override
  public List<String> higherIsBetter() {
    return file.reading().counters().stream()
        .filter(Reading.Count::higherIsBetter)
        .map(Reading.Count::name)
        .toList();
  }

  @Override
  public boolean buildsEachConfig() {
    String build = file.build();
    return build != null && Template.has(build, ProgramFile.SWITCHES);
  }

  @Override
  public boolean isProcess() {
    return true;
  }

  @Override
  public String command(Config config) {
    return Stream.ofNullable(file.build())
            .map(build -> withSwitches(build, config) + " && ")
            .collect(joining())
        + withSwitches(file.command(), config);
  }

  @Override
  public Map<String, String> code(Config config) {
    // A problem's code makes the cases, and judges the answers.
    Map<String, String> all = new TreeMap<>(problem == null ? Map.of() : problem.code(config));
    all.putAll(code.digests());
    all.put("the generate command", Digests.of(file.generate() + " " + file.suffix()));
    all.put(Suite.Config.READING, reading);
    return all;
  }

  @Override
  public void prepare(Config config) {
    if (builds != null) {
      builds.of(file.switchesOf(config));
    }
  }

  @Override
  public Runner runner(Runner.Setup setup) {
    return new ProcessRunner(this, setup);
  }

  @Override
  public Optional<String> output(Config config, Case input, Limits limits) {
    try (ProcessRunner runner = new ProcessRunner(this, Runner.Setup.counting(Jvm.DEFAULT_HEAP))) {
      return Optional.of(runner.exit(config, input, limits))
          .filter(this::finished)
          .map(Exit::output);
    }
  }

  boolean finished(Exit exit) {
    return exit.status() == Status.SOLVED
        && file.reading().okStatuses().contains(exit.exitStatus());
  }

  /** The objective value in a line, as the borrowed problem reads and checks it. */
  Optional<String> answerIn(Case input, String line) {
    return Optional.ofNullable(problem).map(borrowed -> borrowed.source().answerIn(input, line));
  }

  /** What the shell is given for a config and the file of a case. */
  String line(Config config, Path input) {
    Map<String, Path> paths = new HashMap<>(Map.of("input", input));
    if (builds != null) {
      paths.put("program", builds.of(file.switchesOf(config)));
    }
    return Template.withPaths(withSwitches(file.command(), config), paths);
  }

  private String withSwitches(String command, Config config) {
    return Template.withText(command, ProgramFile.SWITCHES, file.switchesOf(config));
  }

  /**
   * A one-line command may just crash on this case, but a file may also have its patterns wrong.
   */
  @Override
  public boolean isUnusable(Result first) {
    return file.oneLine() ? first.neverStarted() : first.status() == Status.ERROR;
  }
}
