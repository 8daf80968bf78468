package prunelab.harness.program;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import prunelab.harness.runner.Exit;
import prunelab.harness.runner.Words;
import prunelab.harness.toml.Keys;
import prunelab.reports.folder.Answers;
import prunelab.reports.folder.Cost;
import prunelab.reports.folder.Status;

/**
 * How a program's answer and counters are found in what it prints.
 *
 * @param answer null for all of standard output
 * @param answers false if the program has no answer to compare
 * @param tolerance null for the usual one, under which whole numbers must still be equal
 * @param okStatuses the exit statuses of a finished run
 * @param goal {@code min}, {@code max} or empty
 * @param finished what a run prints that has not stopped at a limit of its own; null if it has no
 *     such limit
 */
record Reading(
    @Nullable Finder answer,
    boolean answers,
    @Nullable Double tolerance,
    List<Count> counters,
    List<Integer> okStatuses,
    String goal,
    @Nullable Finder finished) {
  static final Reading WHOLE_OUTPUT =
      new Reading(null, true, null, List.of(), List.of(0), "", null);

  private static final Pattern GROUPED = Pattern.compile("\\d{1,3}([,'_]\\d{3})+");

  /** A counter, and its value where the pattern matches nothing; null if that is an error. */
  record Count(String name, Finder pattern, @Nullable Number missing, boolean higherIsBetter) {
    Optional<Finder.Match> matchIn(Exit exit) {
      return pattern.last(exit.errors(), exit.output());
    }
  }

  /** The output does not hold what the file promises. */
  static final class UnreadableException extends RuntimeException {
    UnreadableException(String message) {
      super(message);
    }
  }

  static Reading of(Keys keys) {
    Keys table = keys.table("counters");
    List<Count> counters = new ArrayList<>();
    for (String name : table.names()) {
      if (!Cost.mayBeCounter(name) || name.equals(Cost.PEAK_BYTES)) {
        throw table.error(
            name,
            "expected a name of letters, digits, '-' and '_' that no other column or measure has");
      }
      Keys entry =
          table.ifIs(String.class, name).isPresent()
              ? null
              : table.table(name).only("pattern", "missing", "better");
      String better = entry == null ? "lower" : entry.text("better").orElse("lower");
      if (entry != null && !List.of("lower", "higher").contains(better)) {
        throw entry.error("better", "expected \"lower\" or \"higher\"");
      }
      counters.add(
          entry == null
              ? new Count(name, Finder.of(table, name), null, false)
              : new Count(
                  name,
                  Finder.of(entry, "pattern"),
                  entry.amount("missing").map(BigDecimal::valueOf).map(Cost::count).orElse(null),
                  better.equals("higher")));
    }
    boolean answers = keys.ifIs(Boolean.class, "answer").orElse(true);
    List<Double> statuses = keys.has("ok-status") ? keys.amounts("ok-status") : List.of(0.0);
    if (statuses.isEmpty()
        || statuses.stream().anyMatch(status -> status > 255 || status != Math.rint(status))) {
      throw keys.error("ok-status", "expected exit statuses from 0 to 255, such as [10, 20]");
    }
    String goal = keys.text("goal").orElse("");
    if (keys.has("goal") && (!List.of("min", "max").contains(goal) || !answers)) {
      throw keys.error("goal", "expected \"min\" or \"max\", and an answer to optimise");
    }
    return new Reading(
        answers && keys.has("answer") ? Finder.of(keys, "answer") : null,
        answers,
        keys.amount("tolerance").orElse(null),
        counters,
        statuses.stream().map(Double::intValue).toList(),
        goal,
        keys.has("finished") ? Finder.ofAny(keys, "finished") : null);
  }

  Reading withoutCounters() {
    return new Reading(answer, answers, tolerance, List.of(), okStatuses, goal, finished);
  }

  /** The run as stopped, if it has ended at a limit of its own. */
  Exit ending(Exit exit) {
    boolean gaveUp =
        exit.status() == Status.SOLVED
            && okStatuses.contains(exit.exitStatus())
            && finished != null
            && finished.last(exit.output(), exit.errors()).isEmpty();
    return gaveUp ? exit.endedAs(Status.TIME_LIMIT, exit.exitStatus()) : exit;
  }

  /** The last number that a stopped run has given for its goal, or empty. */
  String bestSoFar(Exit exit) {
    String last =
        answer == null
            ? exit.output().strip().lines().reduce("", (earlier, later) -> later)
            : answerMatchIn(exit).map(Finder.Match::group).orElse("");
    return !goal.isEmpty() && Answers.isNumber(last.strip()) ? last.strip() : "";
  }

  /** Empty without a pattern, too. */
  Optional<Finder.Match> answerMatchIn(Exit exit) {
    return Optional.ofNullable(answer)
        .flatMap(pattern -> pattern.last(exit.output(), exit.errors()));
  }

  String answerIn(Exit exit) {
    return words(
        answer == null
            ? exit.output()
            : answerMatchIn(exit)
                .orElseThrow(() -> unmatched("answer", requireNonNull(answer)))
                .group());
  }

  /** An answer file holds what the program should print, or only the answer in that. */
  String answerInFile(String text) {
    return words(
        Optional.ofNullable(answer)
            .flatMap(pattern -> pattern.last(text))
            .map(Finder.Match::group)
            .orElse(text));
  }

  /** With single spaces between them. */
  private static String words(String text) {
    return text.strip().replaceAll("\\s+", " ");
  }

  /** The run's cost with its counters. A stopped run has those that it got to print. */
  Cost costOf(Exit exit) {
    Map<String, Number> counts = new HashMap<>(exit.cost().counters());
    for (Count counter : counters) {
      Optional<String> text = counter.matchIn(exit).map(Finder.Match::group);
      if (exit.status() != Status.SOLVED) {
        text.flatMap(Reading::count).ifPresent(count -> counts.put(counter.name, count));
      } else if (text.isPresent()) {
        counts.put(
            counter.name,
            count(text.get())
                .orElseThrow(
                    () ->
                        new UnreadableException(
                            "expected a count for "
                                + counter.name
                                + ", found '"
                                + Words.visible(Words.shortened(text.get()))
                                + "'")));
      } else if (counter.missing != null) {
        counts.put(counter.name, counter.missing);
      } else {
        throw unmatched(counter.name, counter.pattern);
      }
    }
    return new Cost(exit.cost().wallMs(), exit.cost().cpuMs(), null, counts);
  }

  private static Optional<Number> count(String text) {
    String digits =
        GROUPED.matcher(text.strip()).matches() ? text.replaceAll("\\D", "") : text.strip();
    return Optional.of(digits)
        .filter(Answers::isNumber)
        .map(BigDecimal::new)
        .filter(
            count ->
                count.signum() >= 0 && count.compareTo(BigDecimal.valueOf(Long.MAX_VALUE)) <= 0)
        .map(Cost::count);
  }

  private static UnreadableException unmatched(String name, Finder pattern) {
    return new UnreadableException(
        "the pattern of " + name + ", '" + pattern + "', matches nothing");
  }
}
