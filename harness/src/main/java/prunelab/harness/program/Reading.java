package prunelab.harness.program;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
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
 */
record Reading(
    @Nullable Pattern answer,
    boolean answers,
    @Nullable Double tolerance,
    List<Count> counters,
    List<Integer> okStatuses) {
  static final Reading WHOLE_OUTPUT = new Reading(null, true, null, List.of(), List.of(0));

  private static final Pattern GROUPED = Pattern.compile("\\d{1,3}([,'_]\\d{3})+");

  /** A counter, and its value where the pattern matches nothing; null if that is an error. */
  record Count(String name, Pattern pattern, @Nullable Number missing, boolean higherIsBetter) {
    /** Standard error is searched after standard output, and the last match counts. */
    Optional<String> textIn(Exit exit) {
      return last(pattern, exit.errors()).or(() -> last(pattern, exit.output()));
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
              ? new Count(name, pattern(table, name), null, false)
              : new Count(
                  name,
                  pattern(entry, "pattern"),
                  entry.amount("missing").map(BigDecimal::valueOf).map(Cost::count).orElse(null),
                  better.equals("higher")));
    }
    boolean answers = keys.ifIs(Boolean.class, "answer").orElse(true);
    List<Double> statuses = keys.has("ok-status") ? keys.amounts("ok-status") : List.of(0.0);
    if (statuses.isEmpty()
        || statuses.stream().anyMatch(status -> status > 255 || status != Math.rint(status))) {
      throw keys.error("ok-status", "expected exit statuses from 0 to 255, such as [10, 20]");
    }
    return new Reading(
        answers && keys.has("answer") ? pattern(keys, "answer") : null,
        answers,
        keys.amount("tolerance").orElse(null),
        counters,
        statuses.stream().map(Double::intValue).toList());
  }

  Reading withoutCounters() {
    return new Reading(answer, answers, tolerance, List.of(), okStatuses);
  }

  static Pattern pattern(Keys keys, String key) {
    try {
      Pattern pattern = Pattern.compile(keys.requiredText(key), Pattern.MULTILINE);
      int groups = pattern.matcher("").groupCount();
      if (groups != 1) {
        throw keys.error(
            key,
            "expected a pattern with one group in brackets, such as 'nodes: (\\d+)', found "
                + groups
                + "; (?:...) groups without counting");
      }
      return pattern;
    } catch (PatternSyntaxException bad) {
      throw keys.error(key, "expected a regular expression: " + bad.getDescription());
    }
  }

  static Optional<String> last(Pattern pattern, String text) {
    return pattern
        .matcher(text)
        .results()
        .map(match -> match.group(1))
        .filter(Objects::nonNull)
        .reduce((earlier, later) -> later);
  }

  /** With single spaces between its words. */
  String answerIn(Exit exit) {
    String text =
        !answers
            ? ""
            : answer == null
                ? exit.output()
                : last(answer, exit.output())
                    .or(() -> last(answer, exit.errors()))
                    .orElseThrow(() -> unmatched("answer", answer));
    return text.strip().replaceAll("\\s+", " ");
  }

  /** The run's cost with its counters. A stopped run has those that it got to print. */
  Cost costOf(Exit exit) {
    Map<String, Number> counts = new HashMap<>(exit.cost().counters());
    for (Count counter : counters) {
      Optional<String> text = counter.textIn(exit);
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

  private static UnreadableException unmatched(String name, Pattern pattern) {
    return new UnreadableException(
        "the pattern of " + name + ", '" + pattern + "', matches nothing");
  }
}
