package prunelab.harness.hunt;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import prunelab.harness.judge.Blame;
import prunelab.harness.judge.Judge;
import prunelab.harness.runner.Case;
import prunelab.harness.runner.Result;
import prunelab.harness.runner.Runner;
import prunelab.harness.target.Runners;
import prunelab.harness.target.Solver;
import prunelab.harness.target.Source;
import prunelab.harness.target.Target;
import prunelab.input.BadInputException;
import prunelab.reports.folder.Status;
import prunelab.search.Config;
import prunelab.search.Limits;

/** The runs of a hunt. They take the same runners and the same judge as those of a sweep. */
public final class Trials implements AutoCloseable {
  /** A wrong answer or a crash, of the hunted solver or of its referee. */
  record Fault(Solver solver, String words, Judge judge) {
    /** With the guilty technique, which takes some more runs to find. */
    String explained() {
      return words + "\n" + Blame.of(solver, judge).map(sentence -> sentence + "\n").orElse("");
    }
  }

  /** How a run ends when the shell cannot execute (126) or find (127) its command. */
  private static final String NEVER_STARTED = "(?s)it ended with status 12[67]\\b.*";

  final Solver hunted;
  private final Runners runners;
  private final AtomicLong tried = new AtomicLong();
  private long unjudged;

  public Trials(Solver hunted, long memoryBytes) {
    this.hunted = hunted;
    runners = new Runners(Runner.Setup.counting(memoryBytes));
  }

  /** The cases that the hunted solver has run. */
  public long tried() {
    return tried.get();
  }

  /** The calls of {@link #fault} that a limit left without a verdict. */
  long unjudged() {
    return unjudged;
  }

  /** Runs the hunted solver, and leaves its answer unjudged. */
  Result run(Case input, Limits limits) {
    tried.incrementAndGet();
    Result result = runners.run(hunted, input, limits);
    if (result.fault().matches(NEVER_STARTED)) {
      throw new BadInputException(
          "the shell cannot run '"
              + hunted.target().command(hunted.config())
              + "': "
              + result.fault());
    }
    return result;
  }

  /** What is wrong on the case, or empty if all is right or a limit leaves that open. */
  Optional<Fault> fault(Case input, Limits limits) {
    return fault(input, run(input, limits), limits);
  }

  /** The same, for a result of {@link #run}. */
  Optional<Fault> fault(Case input, Result result, Limits limits) {
    Judge judge = judge(input, limits);
    if (result.status() != Status.SOLVED) {
      unjudged += result.status().stopped() ? 1 : 0;
      return describe(hunted, result, judge);
    }
    Solver referee = Judge.refereeOf(hunted);
    boolean answered = judge.ask(referee);
    Result judged = judge.judge(hunted, result);
    if (answered && judged.status().failed()) {
      return describe(hunted, judged, judge);
    }
    Optional<Fault> ofReferee =
        judge.faultOf(referee).flatMap(failed -> describe(referee, failed, judge));
    unjudged += answered || ofReferee.isPresent() ? 0 : 1;
    return ofReferee;
  }

  private Optional<Fault> describe(Solver solver, Result result, Judge judge) {
    String who = solver.equals(hunted) ? solver.name() : "The referee, " + solver.name() + ",";
    return Optional.of(
            new Fault(
                solver,
                who
                    + (result.status() == Status.WRONG ? " is wrong: " : " fails: ")
                    + result.fault(),
                judge))
        .filter(fault -> result.status().failed());
  }

  /** A case with its right output, which may take as long again as the hunt. */
  Found found(Case input, Duration budget, String report, @Nullable Fault fault) {
    Limits limits = Limits.ofTime(budget);
    Source source = hunted.target().source();
    Judge judge = fault == null ? judge(input, limits) : fault.judge;
    Target authority = hunted.target().authority();
    List<Config> configs = authority.switchboard().configs();
    boolean known =
        judge.ask(new Solver(authority, configs.get(configs.size() - 1)))
            || judge.ask(authority.solver("plain"));
    Optional<String> right =
        Optional.of(judge)
            .filter(asked -> known)
            .map(Judge::right)
            .filter(answer -> !answer.solver().isGuest())
            .flatMap(answer -> source.rightOutput(answer.solver().config(), input, limits));
    return new Found(
        source.file(input),
        right.map(line -> line + "\n").orElse(""),
        report
            + (right.isPresent()
                ? ""
                : "No config of ours gave the right answer within the budget, so there is no file of it.\n"),
        fault != null);
  }

  private Judge judge(Case input, Limits limits) {
    return new Judge(solver -> runners.run(solver, input, limits), String::equals);
  }

  @Override
  public void close() {
    runners.close();
  }
}
