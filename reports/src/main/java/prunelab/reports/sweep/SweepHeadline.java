package prunelab.reports.sweep;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Ending;
import prunelab.reports.page.Headline;
import prunelab.reports.stats.Interval;
import prunelab.reports.stats.Speedup;
import prunelab.reports.stats.TimeCaveats;
import prunelab.reports.text.Plural;

/** Which config of a suite solved most, and how much faster than the baseline it is. */
final class SweepHeadline {
  private SweepHeadline() {}

  static Headline of(Summary summary) {
    String suite = summary.setup();
    Comparator<Summary.Line> merit =
        Comparator.comparingLong(SweepHeadline::solved)
            .thenComparingDouble(line -> gain(line, summary));
    Summary.Line leader = Collections.max(summary.lines(), merit);
    if (solved(leader) == 0) {
      boolean stopped =
          summary.suite().configs().stream().anyMatch(config -> config.count(Ending.STOPPED) > 0);
      return new Headline(
          suite,
          "No config solved any instance.",
          stopped
              ? List.of("Higher limits or smaller instances would tell the configs apart.")
              : List.of());
    }
    // Where the baseline leads, the comparison is with its nearest rival.
    List<String> comparison =
        summary.rivals().stream()
            .max(merit)
            .map(rival -> comparison(rival, summary))
            .orElse(List.of("It is the only config, so there is nothing to compare it with."));
    return Headline.of(
        suite,
        Stream.of(topRule(summary).stream(), Stream.of(lead(leader, summary)), comparison.stream())
            .flatMap(sentences -> sentences)
            .toList());
  }

  /**
   * A rule's gain is that of the first config that adds it alone to another. Of two configs, the
   * comparison says it all.
   */
  private static Optional<String> topRule(Summary summary) {
    List<ConfigResults> configs = summary.suite().configs();
    if (configs.size() < 3 || summary.bases().isEmpty()) {
      return Optional.empty();
    }
    Summary.Basis basis = summary.bases().get(summary.bases().size() - 1);
    Map<String, Speedup> gains = new LinkedHashMap<>();
    for (Summary.Line line : summary.lines()) {
      ConfigResults to = line.config();
      for (ConfigResults from : configs) {
        List<String> added = summary.added(from, to);
        if (added.size() == 1
            && !gains.containsKey(added.get(0))
            && Stream.of(from, to)
                .noneMatch(
                    config -> config.name().equals("best") || config.count(Ending.FAILED) > 0)) {
          // Where the table has the figure, it is the same one.
          (from.name().equals(summary.baseline().name()) && !summary.isLadder()
                  ? Optional.ofNullable(line.speedups().get(basis.measure()))
                  : Speedup.step(from, to, basis.ratio()))
              .ifPresent(gain -> gains.put(added.get(0), gain));
        }
      }
    }
    return Headline.topRule(gains, basis.measure().id()).filter(sentence -> gains.size() > 1);
  }

  private static String lead(Summary.Line leader, Summary summary) {
    ConfigResults baseline = summary.baseline();
    String name = leader.config().name();
    String score =
        solved(leader) + " of " + Plural.of(leader.config().outcomes().size(), "instance");
    if (summary.lines().size() == 1) {
      return name + " solved " + score + ".";
    }
    long ties = summary.lines().stream().filter(line -> solved(line) == solved(leader)).count() - 1;
    return (name.equals(baseline.name()) ? "The baseline, " + name + "," : name)
        + (ties == 0
            ? " solved the most, " + score
            : " solved " + score + ", as did " + Plural.of(ties, "other config"))
        + (baseline.count(Ending.SOLVED) == solved(leader)
            ? "."
            : "; " + baseline.name() + " solved " + baseline.count(Ending.SOLVED) + ".");
  }

  private static List<String> comparison(Summary.Line line, Summary summary) {
    String name = line.config().name();
    String baseline = summary.baseline().name();
    List<String> sentences = new ArrayList<>();
    line.speedups()
        .forEach(
            (measure, speedup) -> {
              Interval interval = speedup.interval();
              sentences.add(
                  "In "
                      + measure.id()
                      + ", the speed-up of "
                      + name
                      + " over "
                      + baseline
                      + " is "
                      + speedup.withInterval()
                      + (interval != null && interval.holds(1)
                          ? ", which may be no difference at all."
                          : "."));
            });
    sentences.addAll(TimeCaveats.ofSpeedups(line.speedups().values()));
    if (sentences.isEmpty()) {
      sentences.add("No pair of runs says how " + name + " compares with " + baseline + ".");
    }

    return sentences;
  }

  private static long solved(Summary.Line line) {
    return line.config().count(Ending.SOLVED);
  }

  /** In the last measure shown, which is time if there is any. */
  private static double gain(Summary.Line line, Summary summary) {
    return summary.suite().measures().stream()
        .reduce((earlier, later) -> later)
        .map(line.speedups()::get)
        .filter(Speedup::isEvidence)
        .map(Speedup::factor)
        .orElse(1.0);
  }
}
