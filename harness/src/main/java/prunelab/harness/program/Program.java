package prunelab.harness.program;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prunelab.generators.Generator;
import prunelab.harness.backend.Ability;
import prunelab.harness.backend.Backend;
import prunelab.harness.backend.Description;
import prunelab.harness.backend.JavaBackend;
import prunelab.harness.backend.JavaSource;
import prunelab.harness.backend.Solver;
import prunelab.harness.backend.Source;
import prunelab.harness.process.Supervisor;
import prunelab.harness.runner.Case;
import prunelab.harness.runner.Result;
import prunelab.harness.runner.Runner;
import prunelab.harness.runner.Stamp;
import prunelab.input.BadInputException;
import prunelab.reports.folder.Cost;
import prunelab.reports.folder.Evidence;
import prunelab.reports.folder.Rule;
import prunelab.search.Config;
import prunelab.search.Limits;
import prunelab.search.Switchboard;

/** A user's program, from a program file or from {@code --external}. */
public final class Program implements Backend {
  final ProgramFile file;
  final ProgramCode code;

  /** Its own, or else its host's. */
  final @Nullable Checker checker;

  private final @Nullable Backend host;
  private final Source source;
  private final Description description;

  /** Finds the Java problem that a file names. */
  @FunctionalInterface
  public interface Problems {
    JavaBackend named(String name) throws IOException;
  }

  Program(ProgramFile file, @Nullable Backend host) {
    this.file = file;
    this.host = host;
    checker =
        file.checker() == null && host instanceof Program program
            ? program.checker
            : file.checker();
    code = new ProgramCode(file, checker);
    Source cases = host != null ? host.source() : new ProgramSource(file, this::buildInPlace);
    source =
        file.validate() == null
            ? cases
            : new ValidSource(cases, file.validate(), file.folder(), this::buildInPlace);
    description = describe();
  }

  /** Reads a program file. One that names no problem borrows that of the host, if there is one. */
  public static Program read(Path path, Problems problems, @Nullable Backend host)
      throws IOException {
    ProgramFile file = ProgramFile.read(path);
    String name = file.problem();
    if (host != null && name != null && !name.equals(host.source().problem())) {
      throw new BadInputException(
          path + " solves " + name + ", and not " + host.source().problem());
    }
    return new Program(file, host == null && name != null ? problems.named(name) : host);
  }

  /** Reads {@code NAME=COMMAND}: a program on the cases of the host, if there is one. */
  public static Solver external(String spelling, @Nullable Backend host) {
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
    return new Solver(new Program(file, host), new Config(parts[0], "External: " + parts[1], 0));
  }

  private Description describe() {
    Set<Ability> abilities = EnumSet.noneOf(Ability.class);
    if (!Template.has(requireNonNullElse(file.build(), ""), Switches.KEY)) {
      abilities.add(Ability.SWITCHES_FREELY);
    }
    if (Template.has(file.command() + file.switches().flags(), "seed")) {
      abilities.add(Ability.TAKES_A_SEED);
    }
    if (problem().filter(JavaSource::outputIsWitness).isPresent()
        || (checker != null && !checker.needsAnswer() && !file.reading().goal().isEmpty())) {
      abilities.addAll(List.of(Ability.CHECKS_ANSWERS, Ability.PROVES_ANSWERS));
    }
    if (checker != null) {
      abilities.add(checker.needsAnswer() ? Ability.CHECKS_AGAINST_OTHERS : Ability.CHECKS_ANSWERS);
    }
    Switchboard switchboard = file.switches().board();
    Generator.Defaults usual = source.defaults();
    List<Reading.Count> counters = file.reading().counters();
    return new Description(
        file.name(),
        switchboard,
        switchboard.switches().stream()
            .map(entry -> new Rule(entry.technique().id(), entry.summary(), ""))
            .toList(),
        new Generator.Defaults(
            switchboard.switches().isEmpty()
                ? List.of("all")
                : switchboard.configs().stream().map(Config::name).toList(),
            usual.sizes(),
            usual.count(),
            usual.timeLimit()),
        Stream.concat(counters.stream().map(Reading.Count::name), Stream.of(Cost.PEAK_BYTES))
            .toList(),
        counters.stream().filter(Reading.Count::higherIsBetter).map(Reading.Count::name).toList(),
        file.reading().tolerance(),
        file.reading().goal(),
        abilities);
  }

  /** The Java problem that it borrows, which judges its answers. */
  Optional<JavaSource<?>> problem() {
    return root().source() instanceof JavaSource<?> problem
        ? Optional.of(problem)
        : Optional.empty();
  }

  /** A build that all configs share may make the generator and the checker too. */
  private void buildInPlace() {
    if (can(Ability.SWITCHES_FREELY)) {
      code.builds.of(switchboard().config("all"));
    }
  }

  @Override
  public Description description() {
    return description;
  }

  @Override
  public Source source() {
    return source;
  }

  @Override
  public Optional<Backend> host() {
    return Optional.ofNullable(host);
  }

  @Override
  public String command(Config config) {
    return file.switches()
        .fill(
            Stream.ofNullable(file.build()).map(build -> build + " && ").collect(joining())
                + file.command(),
            config);
  }

  @Override
  public void prepare(Config config) {
    if (host instanceof Program program) {
      program.buildInPlace();
    }
    code.of(config);
  }

  @Override
  public void leaveOutUnsteadyCode(Config config) {
    code.leaveOutUnsteady(config);
  }

  @Override
  public Map<String, String> code(Config config) {

    Map<String, String> all =
        new TreeMap<>(root() instanceof JavaBackend problem ? problem.codeOfCases() : Map.of());
    all.putAll(code.of(config));
    return all;
  }

  @Override
  public Runner runner(Runner.Setup setup) {
    return new ProcessRunner(this, setup);
  }

  @Override
  public Result check(Case input, Result suspect, Result standard, Limits limits) {
    return requireNonNull(checker)
        .check(
            suspect,
            supervisor -> fileOf(input, supervisor),
            supervisor -> supervisor.file("standard.txt", standard.output()),
            Evidence.CONFIG,
            limits);
  }

  /** The user's own, or one that is written for the next command. */
  Path fileOf(Case input, Supervisor supervisor) throws IOException {
    Stamp original = input.file();
    return original != null
        ? original.file()
        : supervisor.file("case" + source.suffix(), source.file(input));
  }
}
