package prunelab.harness.hunt;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import prunelab.harness.backend.Backend;
import prunelab.harness.backend.Runners;
import prunelab.harness.backend.Solver;
import prunelab.harness.judge.Blame;
import prunelab.harness.judge.Judge;
import prunelab.harness.runner.Case;
import prunelab.harness.runner.Result;
import prunelab.harness.runner.Runner;
import prunelab.harness.worker.Jvm;
import prunelab.input.BadInputException;
import prunelab.reports.folder.Status;
import prunelab.search.Config;
import prunelab.search.Limits;

/** The runs of a hunt. They take the same runners and the same judge as those of a sweep. */
public final class Trials implements AutoCloseable {
  /** A wrong answer or a crash, of a hunted solver or of its referee. */
  record Fault(Solver solver, Status status, String words, Judge judge) {
    /** With the guilty technique, which takes some more runs to find. */
    String explained() {
      return words + "\n" + Blame.of(solver, judge).map(sentence -> sentence + "\n").orElse("");
    }
  }

  private final Backend backend;
  private final Runners measuring;
  private final Runners consulting = new Runners(Runner.Setup.counting(Jvm.DEFAULT_HEAP));
  private final Set<Solver> started = new HashSet<>();
  private final AtomicLong runs = new AtomicLong();
  private long unjudged;

  /** With cases to warm up on, a search in Java is timed as in a sweep. */
  public Trials(Backend backend, List<Case> warmUp) {
    this.backend = backend;
    measuring =
        warmUp.isEmpty()
            ? consulting
            : new Runners(new Runner.Setup(Jvm.DEFAULT_HEAP, 1, warmUp, null));
  }

  /** The calls of {@link #run} so far. */
  public long runs() {
    return runs.get();
  }

  /** The calls of {@link #fault} that a limit left without a verdict. */
  long unjudged() {
    return unjudged;
  }

  /** Runs a solver, and leaves its answer unjudged. */
  Result run(Solver solver, Case input, Limits limits) {
    runs.incrementAndGet();
    Result result = measuring.run(solver, input, limits);
    if (started.add(solver) && solver.backend().isUnusable(result)) {
      throw new BadInputException(
          solver.name()
              + " fails on its first input: "
              + result.fault()
              + "\n  The command was: "
              + solver.backend().command(solver.config()));
    }
    return result;
  }

  /**
   * What is wrong with a result of {@link #run}; empty if all is right, or a limit leaves that
   * open.
   */
  Optional<Fault> fault(Solver solver, Case input, Result result, Limits limits) {
    Judge judge =
        new Judge(
            consulted -> consulting.run(consulted, input, limits), solver.backend()::sameAnswer);
    if (result.status() != Status.SOLVED) {
      unjudged += result.status().stopped() ? 1 : 0;
      return describe(solver.name(), solver, result, judge);
    }
    judge.hear(new Judge.Answer(solver, result.answer()));
    // A command of its own has no other config, but the hunt's backend can judge it.
    Solver referee =
        Judge.refereeOf(
            solver.backend().equals(backend) || solver.hasHost() ? solver : backend.solver("all"));
    boolean answered = judge.ask(referee);
    Result judged = judge.judge(solver, result);
    if (answered && judged.status().failed()) {
      return describe(solver.name(), solver, judged, judge);
    }
    Optional<Fault> ofReferee =
        judge
            .faultOf(referee)
            .flatMap(
                failed -> describe("The referee, " + referee.name() + ",", referee, failed, judge));
    unjudged += answered || ofReferee.isPresent() ? 0 : 1;
    return ofReferee;
  }

  private static Optional<Fault> describe(String who, Solver solver, Result result, Judge judge) {
    return Optional.of(
            new Fault(
                solver,
                result.status(),
                who
                    + (result.status() == Status.WRONG ? " is wrong: " : " fails: ")
                    + result.fault(),
                judge))
        .filter(fault -> result.status().failed());
  }

  /** A case with its right output, which may take as long again as the hunt. */
  Found found(Case input, Duration budget, String report, @Nullable Fault fault)
      throws IOException {
    Limits limits = Limits.ofTime(budget);
    Judge judge =
        fault != null
            ? fault.judge
            : new Judge(consulted -> consulting.run(consulted, input, limits), backend::sameAnswer);
    Backend host = backend.host();
    List<Config> configs = host.switchboard().configs();
    boolean known =
        judge.ask(new Solver(host, configs.get(configs.size() - 1)))
            || judge.ask(host.solver("plain"));
    Optional<String> right =
        Optional.of(judge)
            .filter(asked -> known)
            .map(Judge::right)
            .map(Judge.Answer::solver)
            .flatMap(solver -> solver.backend().output(solver.config(), input, limits));
    Map<String, byte[]> files = new TreeMap<>(Map.of(Found.INPUT, backend.source().file(input)));
    right.ifPresent(output -> files.put(Found.OUTPUT, output.getBytes(UTF_8)));
    return new Found(
        files,
        report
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
