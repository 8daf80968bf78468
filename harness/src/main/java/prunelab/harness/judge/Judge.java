package prunelab.harness.judge;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import prunelab.harness.backend.Backend;
import prunelab.harness.backend.Solver;
import prunelab.harness.runner.Result;
import prunelab.reports.folder.Status;
import prunelab.search.Config;

/**
 * Decides who is wrong on one case, from all of its answers. A better answer with a checked witness
 * wins. Where no witness settles it, the config that prunes least does, as a rule can only lose
 * solutions. The judge runs further configs where it needs their answers.
 */
public final class Judge {
  /** Runs the judge's case under a solver, for no row. */
  @FunctionalInterface
  public interface Consult {
    Result run(Solver solver);
  }

  /** An answer, and who gave it. */
  public record Answer(Solver solver, String text) {}

  private final Consult consult;
  private final BiPredicate<String, String> same;
  private final Set<Answer> answers = new LinkedHashSet<>();
  private final Map<Solver, Result> consulted = new LinkedHashMap<>();

  /** The predicate tells whether two answers are the same. */
  public Judge(Consult consult, BiPredicate<String, String> same) {
    this.consult = consult;
    this.same = same;
  }

  /**
   * The config to hold a solver to: the quickest whose faults would not be the solver's too. The
   * tuned solver is another algorithm, whereas {@code all} shares every rule with the others.
   */
  public static Solver refereeOf(Solver solver) {
    Backend host = solver.backend().host();
    List<Config> configs = host.switchboard().configs();
    Config last = configs.get(configs.size() - 1);
    if (solver.config().isTuned()) {
      return host.solver("all");
    }
    return last.isTuned() || solver.hasHost() || solver.switches().isEmpty()
        ? new Solver(host, last)
        : host.solver("plain");
  }

  /** Takes an answer that has passed its checker. */
  public synchronized void hear(Answer answer) {
    answers.add(answer);
  }

  /** Runs a solver, unless its answer is known, and hears it. Tells whether it has answered. */
  public synchronized boolean ask(Solver solver) {
    return answerOf(solver).isPresent();
  }

  /** Hears a result, and returns it as it stands against all that has been heard. */
  public synchronized Result judge(Solver solver, Result result) {
    if (result.status() != Status.SOLVED) {
      return result;
    }
    Answer answer = new Answer(solver, result.answer());
    hear(answer);
    if (!isConfirmable()) {
      Solver referee = refereeOf(solver);
      Result refused = consulted.get(referee);
      return result.failed(
          Status.ERROR,
          "its answer "
              + answer.text
              + " cannot be judged, as "
              + referee.name()
              + (refused == null || refused.status().stopped()
                  ? " hit a limit"
                  : " fails: " + refused.fault()));
    }
    return objection(answer).map(why -> result.failed(Status.WRONG, why)).orElse(result);
  }

  /** Whether some config has answered that may say what is right. A user's program never may. */
  private boolean isConfirmable() {
    return answers.stream().anyMatch(answer -> !answer.solver.hasHost());
  }

  /** Why an answer that has been heard is wrong, or empty if it stands. */
  public synchronized Optional<String> objection(Answer answer) {
    if (answers.stream().allMatch(other -> same.test(answer.text, other.text))) {
      return Optional.empty();
    }
    Answer right = right();
    if (same.test(answer.text, right.text)) {
      return Optional.empty();
    }
    return Optional.of(
        "its answer is "
            + answer.text
            + ", but "
            + (beats(right, answer)
                ? right.solver.name() + " has a checked witness for " + right.text
                : "that of " + right.solver.name() + " is " + right.text));
  }

  /** The answer that stands. Some must have been heard. */
  public synchronized Answer right() {
    if (isOpen()) {
      ask(leader().solver.backend().host().solver("plain"));
    }
    if (isOpen()) {
      // If the weakest config is too slow, the leader less one technique may still finish.
      Solver leader = leader().solver;
      if (answerOf(leader.backend().solver("plain")).isEmpty()) {
        leader.switches().forEach(entry -> ask(leader.without(entry)));
      }
    }
    return leader();
  }

  /**
   * The result of a config that the judge ran by itself, if that has failed or been proved wrong.
   */
  public synchronized Optional<Result> faultOf(Solver solver) {
    return Optional.ofNullable(consulted.get(solver))
        .map(result -> judge(solver, result))
        .filter(result -> result.status().failed());
  }

  /**
   * Whether answers differ that no witness has beaten, unless only guests doubt the tuned solver.
   */
  private boolean isOpen() {
    Answer leader = leader();
    List<Answer> dissent =
        unbeaten().filter(answer -> !same.test(answer.text, leader.text)).toList();
    boolean tunedAgrees = unbeaten().anyMatch(answer -> answer.solver.config().isTuned());
    return dissent.stream().anyMatch(answer -> !answer.solver.hasHost() || !tunedAgrees);
  }

  private Answer leader() {
    // Where neither of two configs has all rules of the other, their numbers of rules say little.
    // An answer that changes when rules are switched off says more.
    Set<String> fragile =
        answers.stream()
            .filter(this::changesWithFewerRules)
            .map(Answer::text)
            .collect(Collectors.toSet());
    return unbeaten()
        .min(
            Comparator.comparing((Answer answer) -> answer.solver.hasHost())
                .thenComparing(answer -> answer.solver.config().switches() != 0)
                .thenComparing(answer -> fragile.contains(answer.text))
                .thenComparing(answer -> answer.solver.config().isTuned())
                .thenComparingInt(answer -> answer.solver.switches().size())
                .thenComparingLong(answer -> -support(answer))
                .thenComparing(answer -> answer.solver.name()))
        .orElseThrow();
  }

  private long support(Answer answer) {
    return answers.stream().filter(other -> same.test(other.text, answer.text)).count();
  }

  private boolean changesWithFewerRules(Answer answer) {
    Config config = answer.solver.config();
    return !config.isTuned()
        && answers.stream()
            .anyMatch(
                other ->
                    other.solver.backend().equals(answer.solver.backend())
                        && (other.solver.config().switches() & ~config.switches()) == 0
                        && !same.test(other.text, answer.text));
  }

  private Stream<Answer> unbeaten() {
    // One answer for each text is enough to beat the others, and there are few texts.
    Collection<Answer> proofs =
        answers.stream()
            .filter(answer -> answer.solver.backend().provesAnswers())
            .collect(Collectors.toMap(Answer::text, answer -> answer, (first, second) -> first))
            .values();
    return answers.stream()
        .filter(answer -> proofs.stream().noneMatch(proof -> beats(proof, answer)));
  }

  private boolean beats(Answer one, Answer other) {
    Backend backend = one.solver.backend();
    return backend.provesAnswers()
        && !same.test(one.text, other.text)
        && backend.source().goal().beats(one.text, other.text);
  }

  /** What a solver answers, or empty if it fails or hits a limit. */
  private Optional<Answer> answerOf(Solver solver) {
    Optional<Answer> known =
        answers.stream().filter(answer -> answer.solver.sameSearchAs(solver)).findFirst();
    if (known.isPresent()) {
      return known;
    }
    Result result = resultOf(solver);
    known =
        Optional.of(new Answer(solver, result.answer()))
            .filter(answer -> result.status() == Status.SOLVED);
    known.ifPresent(answers::add);
    return known;
  }

  private Result resultOf(Solver solver) {
    return consulted.computeIfAbsent(solver, consult::run);
  }

  /** How a solver fares on the case, which it is run on at most once. */
  synchronized Status statusOf(Solver solver) {
    Optional<Answer> answer = answerOf(solver);
    if (answer.isEmpty()) {
      return resultOf(solver).status();
    }
    return objection(answer.get()).isPresent() ? Status.WRONG : Status.SOLVED;
  }
}
