package prunelab.reports.stats;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import prunelab.reports.model.Clock;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.text.Plural;

/**
 * Why the times of some configs are not quite alike, in the words that all parts of a report use.
 */
public final class TimeCaveats {
  /** It follows a ratio of times whose configs did not take turns. */
  static final String APART_MARK = "(apart)";

  private static final String APART =
      APART_MARK
          + " marks configs that ran at different times and did not take turns, so drift in the machine may be part of their ratio.";

  private static final int MOST_NAMED = 4;

  private TimeCaveats() {}

  /** The sentence that explains the mark, if any of these has it. */
  public static List<String> ofSpeedups(Collection<Speedup> speedups) {
    return speedups.stream().anyMatch(Speedup::apart) ? List.of(APART) : List.of();
  }

  /** A sentence for each way in which these configs' times are not the CPU time of a search. */
  public static List<String> ofConfigs(List<ConfigResults> configs) {
    boolean anyInProcess = configs.stream().anyMatch(config -> !config.process());
    return Stream.of(
            about(
                configs,
                config -> config.process() && anyInProcess,
                "The times of %s include process start; the others are those of a warm search alone."),
            about(
                configs,
                config -> config.clock() == Clock.WALL,
                "The rows of %s have only wall time, which stands in for CPU time."),
            about(
                configs,
                config -> config.clock() == Clock.MIXED,
                "Some rows of %s have only wall time, which stands in for CPU time."))
        .flatMap(Optional::stream)
        .toList();
  }

  private static Optional<String> about(
      List<ConfigResults> configs, Predicate<ConfigResults> affected, String sentence) {
    List<String> names =
        configs.stream().filter(affected).map(ConfigResults::name).distinct().toList();
    String named =
        names.stream().limit(MOST_NAMED).collect(joining(", "))
            + (names.size() > MOST_NAMED
                ? " and " + Plural.of(names.size() - MOST_NAMED, "other")
                : "");
    return names.isEmpty() ? Optional.empty() : Optional.of(sentence.replace("%s", named));
  }
}
