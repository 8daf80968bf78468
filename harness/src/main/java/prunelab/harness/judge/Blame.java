package prunelab.harness.judge;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import prunelab.harness.backend.Solver;
import prunelab.reports.folder.Status;
import prunelab.search.Switchboard;

/** Finds the technique behind a fault, by switching them off one at a time. */
public final class Blame {
  private Blame() {}

  /** A sentence that names it, or empty where the runs do not show one. */
  public static Optional<String> of(Solver faulty, Judge judge) {
    // Shed each technique without which the fault stays. What is left is all needed for it.
    Solver least = faulty;
    Function<Solver, Status> trial = judge.trialOf(faulty);
    List<Switchboard.Switch> lastFirst = new ArrayList<>(faulty.switches());
    Collections.reverse(lastFirst);
    for (Switchboard.Switch entry : lastFirst) {
      if (least.config().has(entry.technique()) && trial.apply(least.without(entry)).failed()) {
        least = least.without(entry);
      }
    }
    Solver guilty = least;
    List<Switchboard.Switch> needed =
        guilty.switches().stream()
            .filter(
                entry ->
                    guilty.switches().stream()
                        .noneMatch(other -> other.requires().contains(entry.technique())))
            .filter(
                entry ->
                    Stream.of(faulty, guilty)
                        .anyMatch(config -> trial.apply(config.without(entry)) == Status.SOLVED))
            .toList();
    // An order of moves can decide whether an unsound cut bites, but cannot lose a solution itself.
    boolean anyCut = needed.stream().anyMatch(Switchboard.Switch::cuts);
    List<String> names =
        needed.stream()
            .filter(entry -> entry.cuts() || !anyCut)
            .map(entry -> entry.technique().id())
            .toList();
    return switch (names.size()) {
      case 0 -> Optional.empty();
      case 1 ->
          Optional.of(
              "The guilty rule is " + names.get(0) + ": the fault goes when it is switched off.");
      default ->
          Optional.of(
              "The fault needs "
                  + String.join(" and ", names)
                  + " together: it goes when one of them is switched off.");
    };
  }
}
