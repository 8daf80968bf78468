package prunelab.harness.judge;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import prunelab.harness.backend.Ability;
import prunelab.harness.runner.Result;
import prunelab.reports.folder.Answers;
import prunelab.reports.folder.Evidence;
import prunelab.reports.folder.Status;

/**
 * Who is wrong, as a function of a set of answers. A better answer with a checked witness wins.
 * Then the leaders do: the answers that no other outranks. If they differ, nobody is convicted.
 */
final class Weighing {
  /** Gives the suspect's result, as wrong if it does not fit the standard's. */
  private final BiFunction<Testimony, Testimony, Result> hold;

  private final List<Testimony> proofs;
  private final List<Testimony> unbeaten;
  final List<Testimony> leaders;

  /** The leaders that some other leader contradicts. */
  final List<Testimony> rivals;

  Weighing(List<Testimony> answers, BiFunction<Testimony, Testimony, Result> hold) {
    this.hold = hold;
    Set<String> proved = new HashSet<>();
    proofs =
        answers.stream()
            .filter(
                answer ->
                    answer.solver().can(Ability.PROVES_ANSWERS) && proved.add(answer.answer()))
            .toList();
    unbeaten = answers.stream().filter(answer -> betterThan(answer).isEmpty()).toList();
    leaders =
        unbeaten.stream()
            .filter(answer -> unbeaten.stream().noneMatch(other -> other.outranks(answer)))
            .toList();
    rivals = leaders.stream().filter(leader -> rivalOf(leader).isPresent()).toList();
  }

  Ruling rule(Testimony suspect) {
    Result result = suspect.result();
    Optional<Testimony> better = betterThan(suspect);
    if (better.isPresent()) {
      return new Ruling(
          result.judged(
              Status.WRONG,
              Evidence.WITNESS,
              "its answer is "
                  + suspect.answer()
                  + ", but "
                  + better.get().solver().name()
                  + " has a checked witness for "
                  + better.get().answer()),
          better.get());
    } else if (!rivals.isEmpty()) {
      Testimony rival = rivalOf(suspect).orElse(rivals.get(0));
      return new Ruling(
          result.judged(
              Status.SOLVED,
              Evidence.DISPUTED,
              "answers of equal standing differ, so nobody is convicted: "
                  + rivals.get(0).solver().name()
                  + ": "
                  + hold.apply(rivals.get(0), rivalOf(rivals.get(0)).orElseThrow()).fault()),
          rival);
    }
    Ruling ruling = null;
    for (Testimony leader : leaders) {
      if (leader.outranks(suspect)) {
        Result held = hold.apply(suspect, leader);
        if (!held.isFault()) {
          return new Ruling(result.passed(Evidence.CONFIG), null);
        }
        ruling = new Ruling(held, leader);
      }
    }
    return ruling != null ? ruling : new Ruling(result.passed(ownEvidence(suspect)), null);
  }

  /** Whether an answer differs that a config with fewer rules might yet prove right. */
  boolean isContested() {
    boolean tunedLeads = leaders.stream().anyMatch(leader -> leader.solver().config().isTuned());
    return !rivals.isEmpty()
        || unbeaten.stream()
            .filter(answer -> !(tunedLeads && answer.solver().hasHost()))
            .anyMatch(answer -> rule(answer).against() != null);
  }

  /** The tuned solver and the switched search share no rule, and so vouch for each other. */
  private Evidence ownEvidence(Testimony leader) {
    boolean seconded =
        unbeaten.stream()
            .anyMatch(
                other ->
                    other.solver().config().isTuned() != leader.solver().config().isTuned()
                        && !other.solver().hasHost()
                        && !hold.apply(other, leader).isFault());
    return seconded
        ? Evidence.CONFIG
        : leader.solver().can(Ability.CHECKS_ANSWERS) ? Evidence.CHECKER : Evidence.NONE;
  }

  private Optional<Testimony> rivalOf(Testimony answer) {
    return leaders.stream().filter(leader -> hold.apply(answer, leader).isFault()).findFirst();
  }

  /** An answer within the tolerance of another is the same one, and so no better. */
  private Optional<Testimony> betterThan(Testimony answer) {
    Double tolerance = answer.solver().backend().description().tolerance();
    return proofs.stream()
        .filter(
            proof ->
                !Answers.same(proof.answer(), answer.answer(), tolerance)
                    && proof
                        .solver()
                        .backend()
                        .source()
                        .goal()
                        .beats(proof.answer(), answer.answer()))
        .findFirst();
  }
}
