package prunelab.reports.sweep;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Measure;
import prunelab.reports.page.Headline;
import prunelab.reports.stats.Interval;
import prunelab.reports.stats.Speedup;
import prunelab.reports.stats.TimeCaveats;
import prunelab.reports.text.Plural;

/** Which config of a suite solved most, and how much faster than the baseline it is. */
final class SweepHeadline {
  private SweepHeadline() {}

  static Headline of(Summary summary) {
    String suite = summary.suite().name();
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
    return new Headline(suite, lead(leader, summary), comparison);
  }

  private static String lead(Summary.Line leader, Summary summary) {
    ConfigResults baseline = summary.baseline();
    String name = leader.config().label();
    String score =
        solved(leader) + " of " + Plural.of(leader.config().outcomes().size(), "instance");
    if (summary.lines().size() == 1) {
      return name + " solved " + score + ".";
    }
    long ties = summary.lines().stream().filter(line -> solved(line) == solved(leader)).count() - 1;
    return (name.equals(baseline.label()) ? "The baseline, " + name + "," : name)
        + (ties == 0
            ? " solved the most, " + score
            : " solved " + score + ", as did " + Plural.of(ties, "other config"))
        + (baseline.count(Ending.SOLVED) == solved(leader)
            ? "."
            : "; " + baseline.label() + " solved " + baseline.count(Ending.SOLVED) + ".");
  }

  private static List<String> comparison(Summary.Line line, Summary summary) {
    String name = line.config().label();
    String baseline = summary.baseline().label();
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
    if (line.speedups().containsKey(Measure.TIME)) {
      sentences.addAll(TimeCaveats.ofConfigs(List.of(summary.baseline(), line.config())));
      sentences.addAll(TimeCaveats.ofSpeedups(line.speedups().values()));
    }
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
