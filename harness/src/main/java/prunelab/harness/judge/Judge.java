package prunelab.harness.judge;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prunelab.harness.backend.Ability;
import prunelab.harness.backend.Backend;
import prunelab.harness.backend.Solver;
import prunelab.harness.runner.Case;
import prunelab.harness.runner.Result;
import prunelab.harness.runner.Words;
import prunelab.reports.folder.Answers;
import prunelab.reports.folder.Evidence;
import prunelab.reports.folder.Status;
import prunelab.search.Config;
import prunelab.search.Limits;

/**
 * Gathers the answers to one case, and has them {@link Weighing weighed}. Where they differ, it
 * runs configs with fewer rules, as a rule can only lose solutions.
 */
public final class Judge {
  /** A dispute among many configs must not cost a run for each subset of their rules. */
  private static final int MOST_RUNS_FOR_A_DISPUTE = 100;

  private final Case input;
  private final Limits limits;
  private final Function<Solver, Result> consult;
  private final List<Testimony> heard = new ArrayList<>();
  private final Map<List<Testimony>, Result> checked = new HashMap<>();
  private @Nullable Weighing weighing;
  private int runs;

  /** The function runs a solver on the case. The limits are those of the runs that are judged. */
  public Judge(Case input, Limits limits, Function<Solver, Result> consult) {
    this.input = input;
    this.limits = limits;
    this.consult = consult;
  }

  /**
   * The config to hold a solver to: the quickest whose faults would not be the solver's too. The
   * tuned solver is another algorithm, whereas {@code all} shares every rule with the others.
   */
  public static Solver refereeOf(Solver solver) {
    Backend root = solver.backend().root();
    List<Config> configs = root.switchboard().configs();
    Config last = configs.get(configs.size() - 1);
    if (solver.config().isTuned()) {
      return root.solver("all");
    }
    return last.isTuned() || solver.hasHost() || solver.switches().isEmpty()
        ? new Solver(root, last)
        : root.solver("plain");
  }

  public Testimony hear(Solver solver, Result result) {
    weighing = null;
    heard.add(new Testimony(solver, result));
    return heard.get(heard.size() - 1);
  }

  /** Runs a solver, unless the same search has been heard. */
  public Testimony ask(Solver solver) {
    return heard.stream()
        .filter(known -> known.solver().sameSearchAs(solver))
        .findFirst()
        .orElseGet(
            () -> {
              runs++;
              return hear(solver, consult.apply(solver));
            });
  }

  /** The testimony must have been heard. */
  public Ruling rule(Testimony testimony) {
    return testimony.isOpen() ? settled().rule(testimony) : new Ruling(testimony.result(), null);
  }

  /** An answer that stands, if there is one. */
  public Optional<Result> right() {
    settled();
    return heard.stream()
        .sorted(Comparator.comparingInt(testimony -> Testimony.hosts(testimony.solver().backend())))
        .map(testimony -> rule(testimony).result())
        .filter(result -> result.status() == Status.SOLVED && !result.isFault())
        .findFirst();
  }

  /** The suspect's result, as wrong if it does not fit an answer that is taken for right. */
  public Result hold(Testimony suspect, Testimony standard) {
    Backend backend = suspect.solver().backend();
    Result result = suspect.result();
    if (!Answers.same(suspect.answer(), standard.answer(), backend.description().tolerance())) {
      return result.judged(
          Status.WRONG,
          Evidence.CONFIG,
          "its answer is "
              + Words.difference(suspect.answer(), standard.answer())
              + ", but that of "
              + standard.solver().name()
              + " is "
              + Words.difference(standard.answer(), suspect.answer()));
    } else if (!backend.can(Ability.CHECKS_AGAINST_OTHERS)
        || suspect.solver().sameSearchAs(standard.solver())) {
      return result;
    }
    return checked.computeIfAbsent(
        List.of(suspect, standard),
        pair -> backend.check(input, result, standard.result(), limits));
  }

  private Weighing settled() {
    if (weighing == null && weighed().isContested()) {
      weighed().leaders.forEach(leader -> ask(leader.solver().backend().solver("plain")));
      askWhatRivalsShare();
      // If those are too slow, a rival less one rule may still finish.
      askAny(
          weighed().rivals.stream()
              .map(Testimony::solver)
              .flatMap(rival -> rival.switches().stream().map(rival::without)));
      askWhatRivalsShare();
    }
    return weighed();
  }

  private void askWhatRivalsShare() {
    List<Testimony> rivals =
        weighed().rivals.stream().filter(rival -> !rival.solver().config().isTuned()).toList();
    if (askAny(
        rivals.stream()
            .flatMap(
                one ->
                    rivals.stream()
                        .filter(
                            other ->
                                other.solver().backend().equals(one.solver().backend())
                                    && hold(one, other).isFault())
                        .map(
                            other ->
                                new Solver(
                                    one.solver().backend(),
                                    one.solver()
                                        .backend()
                                        .switchboard()
                                        .common(
                                            one.solver().config(), other.solver().config())))))) {
      askWhatRivalsShare();
    }
  }

  /** Tells whether any was new. */
  private boolean askAny(Stream<Solver> solvers) {
    int before = runs;
    solvers.takeWhile(solver -> runs < MOST_RUNS_FOR_A_DISPUTE).forEach(this::ask);
    return runs > before;
  }

  private Weighing weighed() {
    if (weighing == null) {
      weighing = new Weighing(heard.stream().filter(Testimony::isOpen).toList(), this::hold);
    }
    return weighing;
  }

  /**
   * How a config fares against the answer that convicts a faulty one, whatever else is heard later.
   */
  Function<Solver, Status> trialOf(Solver faulty) {
    Testimony standard = rule(ask(faulty)).against();
    return solver -> {
      Testimony suspect = ask(solver);
      return (standard != null && suspect.isOpen()
              ? hold(suspect, standard)
              : rule(suspect).result())
          .status();
    };
  }
}
