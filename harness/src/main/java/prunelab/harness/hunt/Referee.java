package prunelab.harness.hunt;

import java.io.IOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prunelab.harness.backend.Ability;
import prunelab.harness.backend.Backend;
import prunelab.harness.backend.Runners;
import prunelab.harness.backend.Solver;
import prunelab.harness.judge.Blame;
import prunelab.harness.judge.Judge;
import prunelab.harness.judge.Testimony;
import prunelab.harness.process.PrintedText;
import prunelab.harness.runner.Case;
import prunelab.harness.runner.Result;
import prunelab.harness.runner.Runner;
import prunelab.harness.worker.Jvm;
import prunelab.input.BadInputException;
import prunelab.reports.folder.Cost;
import prunelab.reports.folder.Evidence;
import prunelab.reports.folder.Status;
import prunelab.search.Config;
import prunelab.search.Limits;

/** Runs and judges a hunt's cases, with the same runners and the same judge as a sweep. */
public final class Referee implements AutoCloseable {
  /** A wrong answer, a dispute or a crash, of a hunted solver or of the config that checks it. */
  record Fault(Solver solver, String words, Judge judge) {
    /** With the guilty rule, which takes some more runs to find. */
    String explained() {
      return words + "\n" + Blame.of(solver, judge).map(sentence -> sentence + "\n").orElse("");
    }
  }

  private final Backend backend;
  private final Runners measuring;
  private final Runner.Setup cold =
      new Runner.Setup(Jvm.DEFAULT_HEAP, Runner.Setup.ANY_REPEAT, List.of(), null);
  private final Runners consulting = new Runners(cold);
  private final Set<Solver> started = new HashSet<>();
  private final AtomicLong runs = new AtomicLong();
  private long unjudged;

  /** With cases to warm up on, a search in Java is timed as in a sweep. */
  public Referee(Backend backend, List<Case> warmUp) {
    this.backend = backend;
    measuring =
        warmUp.isEmpty()
            ? consulting
            : new Runners(new Runner.Setup(Jvm.DEFAULT_HEAP, cold.repeat(), warmUp, null));
  }

  /** The calls of {@link #run} so far. */
  public long runs() {
    return runs.get();
  }

  /** The results that {@link #fault} had nothing to hold to. */
  long unjudged() {
    return unjudged;
  }

  /** Runs a solver, and leaves its answer unjudged. */
  Result run(Solver solver, Case input, Limits limits) {
    runs.incrementAndGet();
    Result result = measuring.run(solver, input, limits);
    if (started.add(solver) && result.mayBeSetup()) {
      throw new BadInputException(
          solver.name()
              + " fails on its first input: "
              + result.fault()
              + "\n  The command was: "
              + solver.backend().command(solver.config()));
    }
    return result;
  }

  /** A judge that takes no word of the distrusted solvers. */
  Judge judge(Case input, Limits limits, List<Solver> distrusted) {
    return new Judge(
        input,
        limits,
        solver ->
            distrusted.stream().anyMatch(solver::sameSearchAs)
                ? Result.of(Status.TIME_LIMIT, "", Cost.ofWall(0))
                : consulting.run(solver, input, limits));
  }

  /** What is wrong with a result that the judge has heard; empty if all is right, or left open. */
  Optional<Fault> fault(Testimony hunted, Judge judge) {
    Solver solver = hunted.solver();
    Testimony referee =
        hunted.result().evidence() == Evidence.PENDING
            ? judge.ask(Judge.refereeOf(solver))
            : hunted;
    Result result = judge.rule(hunted).result();
    boolean seconded = !referee.equals(hunted) && referee.result().status() == Status.SOLVED;
    Optional<Fault> fault =
        describe(solver.name(), solver, result, judge)
            .or(
                () ->
                    describe(
                        "The referee, " + referee.solver().name() + ",",
                        referee.solver(),
                        judge.rule(referee).result(),
                        judge));
    boolean checked =
        hunted.result().evidence() == Evidence.CHECKER
            || (solver.can(Ability.CHECKS_ANSWERS) && referee.solver().sameSearchAs(solver));
    unjudged += fault.isPresent() || seconded || checked ? 0 : 1;
    return fault;
  }

  Optional<Fault> fault(Solver solver, Case input, Result result, Limits limits) {
    Judge judge = judge(input, limits, List.of());
    return fault(judge.hear(solver, result), judge);
  }

  private static Optional<Fault> describe(String who, Solver solver, Result result, Judge judge) {
    String how =
        result.status() == Status.WRONG
            ? " is wrong: "
            : result.status() == Status.ERROR ? " fails: " : " is in dispute: ";
    return Optional.of(new Fault(solver, who + how + result.fault(), judge))
        .filter(fault -> result.isFault());
  }

  /** A case with its right output, which may take as long again as the hunt. */
  Found found(Case input, Duration budget, String report, @Nullable Fault fault)
      throws IOException {
    Judge judge = fault != null ? fault.judge : judge(input, Limits.ofTime(budget), List.of());
    List<Config> configs = backend.root().switchboard().configs();
    Optional<Result> right =
        Stream.of(configs.get(configs.size() - 1), configs.get(0))
            .map(config -> judge.ask(new Solver(backend.root(), config)))
            .flatMap(asked -> judge.right().stream())
            .findFirst();
    Map<String, byte[]> files =
        new TreeMap<>(Map.of(Found.input(backend.source()), backend.source().file(input)));
    right.ifPresent(result -> files.put(Found.OUTPUT, PrintedText.bytes(result.output())));
    return new Found(
        files,
        report
            + (backend.can(Ability.TAKES_A_SEED)
                ? "Its runs had the seed " + cold.seedFor(input) + ".\n"
                : "")
            + (right.isPresent()
                ? ""
                : "No config gave the right answer within the budget, so there is no file of it.\n"),
        fault != null);
  }

  @Override
  public void close() {
    measuring.close();
    consulting.close();
  }
}
