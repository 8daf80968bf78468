package prunelab.harness.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import prunelab.generators.Dice;
import prunelab.generators.Family;
import prunelab.generators.JudgeLimits;
import prunelab.harness.backend.Backend;
import prunelab.harness.backend.Solver;
import prunelab.harness.backend.Source;
import prunelab.harness.hunt.Breeder;
import prunelab.harness.hunt.Found;
import prunelab.harness.hunt.Referee;
import prunelab.harness.hunt.SlowHunt;
import prunelab.harness.hunt.TestsHunt;
import prunelab.harness.hunt.WrongHunt;
import prunelab.harness.program.Program;
import prunelab.harness.runner.Case;
import prunelab.harness.runner.Heartbeat;
import prunelab.harness.spec.InstanceChoice;
import prunelab.harness.spec.ProblemChoice;
import prunelab.input.BadInputException;
import prunelab.reports.folder.OwnFiles;
import prunelab.reports.text.Plural;
import prunelab.search.Config;
import prunelab.search.DeepThread;

@Command(
    description =
        "Searches for an input on which a config or a program is slow or wrong, or for a judge's tests. Exits with 1 if it finds a fault, or no test for some solution that should fail.",
    footer = {
      "%nExamples: prunelab hunt sticks --config L12 --for slow --size 36",
      "          prunelab hunt sticks --for tests --fail L04,L06 --pass L12 --time-limit 300ms"
    })
final class HuntCommand implements Callable<Integer> {
  private static final int WARM_UP_CASES = 6;

  enum Aim {
    SLOW,
    WRONG,
    TESTS
  }

  @Mixin private final ProblemOptions problem = new ProblemOptions();

  @Option(
      names = "--config",
      paramLabel = "C",
      description = "The config to hunt (default: blog, or all if there is none).")
  private @Nullable String config;

  @Option(
      names = "--external",
      paramLabel = "NAME=COMMAND",
      description = "A shell command to hunt instead, or to name in --fail or --pass.")
  private List<String> externals = new ArrayList<>();

  @Option(
      names = "--for",
      paramLabel = "GOAL",
      description =
          "slow (the default): the most nodes, or without those the most time. wrong: a small input with a wrong answer. tests: inputs that separate solutions.")
  private Aim aim = Aim.SLOW;

  @Mixin private final TestsOptions tests = new TestsOptions();

  @Option(
      names = "--size",
      paramLabel = "N",
      converter = Converters.Count.class,
      description =
          "The largest size of an input (default: that of the default sweep, within the judge's limits for a program; for tests, the judge's).")
  private @Nullable Integer size;

  @Option(
      names = "--budget",
      paramLabel = "T",
      converter = Converters.Time.class,
      description = "How long to hunt (default: 30s, and 2m for tests).")
  private @Nullable Duration budget;

  @Option(names = "--seed", paramLabel = "S", description = "Fixes the hunt's path (default: 1).")
  private long seed = 1;

  @Option(names = "--blind", description = "Only sample at random, to see what mutation is worth.")
  private boolean blind;

  @Option(
      names = "--beyond-judge",
      description =
          "Also try inputs that the problem's judge forbids. A --size beyond its limit does that too.")
  private boolean beyondJudge;

  @Mixin private final OutOption out = new OutOption();

  /** A hunt that is ready to run. */
  @FunctionalInterface
  private interface Hunt {
    Found run(Referee referee) throws IOException;
  }

  @Override
  public Integer call() throws IOException {
    tests.require(aim == Aim.TESTS);
    Backend backend = problem.choice().backend();
    if (aim == Aim.TESTS) {
      return huntTests(backend);
    }
    if (externals.size() + (config == null ? 0 : 1) > 1) {
      throw new BadInputException("expected one --config or one --external, found more");
    }
    Solver hunted =
        externals.isEmpty()
            ? backend.solver(requireNonNullElse(config, backend.switchboard().usual()))
            : Program.external(externals.get(0), backend);
    Breeder breeder = breeder(backend.source(), hunted.hasHost());
    Duration time = requireNonNullElse(budget, Duration.ofSeconds(30));
    return run(
        backend,
        List.of(hunted),
        List.of(),
        referee ->
            aim == Aim.SLOW
                ? new SlowHunt(referee, hunted, breeder, time).run(blind)
                : new WrongHunt(referee, hunted, breeder, time).run());
  }

  private int huntTests(Backend backend) throws IOException {
    if (config != null) {
      throw new BadInputException("--for tests takes --fail and --pass, and no --config");
    }
    Map<String, Solver> named = new HashMap<>();
    for (String spelling : externals) {
      Solver external = Program.external(spelling, backend);
      named.put(external.name(), external);
    }
    List<Solver> passing = solvers(tests.pass, backend, named);
    List<Solver> failing = solvers(tests.fail, backend, named);
    Breeder breeder = breeder(backend.source(), true);
    return run(
        backend,
        Stream.concat(passing.stream(), failing.stream()).toList(),
        breeder.samples(WARM_UP_CASES),
        referee ->
            new TestsHunt(
                    referee,
                    breeder,
                    passing,
                    failing,
                    tests.limit(),
                    requireNonNullElse(budget, Duration.ofMinutes(2)))
                .run(tests.count()));
  }

  /**
   * Each word is an external's name, a program file with or without {@code :CONFIG}, or configs of
   * the backend.
   */
  private List<Solver> solvers(List<String> words, Backend backend, Map<String, Solver> named)
      throws IOException {
    List<Solver> solvers = new ArrayList<>();
    for (String word : words) {
      String[] parts = word.split("(?<=\\.toml):", 2);
      if (named.containsKey(word)) {
        solvers.add(named.get(word));
      } else if (ProblemChoice.isProgramFile(parts[0])) {
        Program program = problem.choice().program(parts[0], backend);
        Config chosen = program.switchboard().config(parts.length > 1 ? parts[1] : "all");
        solvers.add(
            new Solver(
                program,
                chosen.named(
                    program.description().name() + (parts.length > 1 ? ":" + parts[1] : ""))));
      } else {
        backend.switchboard().range(word).forEach(each -> solvers.add(new Solver(backend, each)));
      }
    }
    return solvers.stream().distinct().toList();
  }

  private int run(Backend backend, List<Solver> solvers, List<Case> warmUp, Hunt hunt)
      throws IOException {
    solvers.forEach(solver -> solver.backend().prepare(solver.config()));
    OwnFiles files = out.freshFolder("hunt", Found.names(backend.source(), aim == Aim.TESTS));
    Found found;
    try (Referee referee = new Referee(backend, warmUp);
        Heartbeat unused = new Heartbeat(() -> Plural.of(referee.runs(), "run") + " so far")) {
      found = DeepThread.call(() -> hunt.run(referee));
    }
    found.save(files);
    backend.source().skipped().ifPresent(System.err::println);
    System.out.print(found.report());
    if (found.files().containsKey(Found.input(backend.source()))) {
      System.err.println(
          "The input is " + files.directory().resolve(Found.input(backend.source())));
    } else if (!found.files().isEmpty()) {
      System.err.println("The tests and their grid are in " + files.directory());
    }
    return found.fault() ? Main.FAULT : Main.DONE;
  }

  private Breeder breeder(Source source, boolean forJudge) {
    InstanceChoice.requireFamilies(source, "a hunt needs");
    JudgeLimits<Case> limits = source.judgeLimits();
    if (!forJudge || beyondJudge || (size != null && size > limits.maxSize())) {
      limits = JudgeLimits.none();
    }
    boolean limited = limits.maxSize() < Integer.MAX_VALUE;
    if (limited) {
      System.err.println(
          "Inputs stay inside the judge's limits ("
              + limits.summary()
              + "); --beyond-judge lifts them.");
    }
    Optional<Integer> usual =
        limited && aim == Aim.TESTS
            ? source.families().stream().map(Family::maxSize).max(Comparator.naturalOrder())
            : source.defaults().sizes().stream().max(Comparator.naturalOrder());
    int largest =
        size != null
            ? size
            : Math.min(
                limits.maxSize(),
                usual.orElseThrow(
                    () ->
                        new BadInputException(
                            "expected --size, the largest {size} to give the generator")));
    return new Breeder(source, largest, limits.admits(), Dice.seeded(seed));
  }
}
