package prunelab.reports.sweep;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import prunelab.reports.folder.Suite;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Statistic;
import prunelab.reports.stats.SharedInstances;
import prunelab.reports.stats.Speedup;
import prunelab.reports.text.Plural;

/** What the speed-ups of a table stand on, in the same words wherever they are shown. */
final class SpeedupNotes {
  static final String STEP =
      "A step is the gain over the row before, on the instances that either finished (On).";

  static final String NO_BAR =
      "A mark without a bar is equal on all instances, or has too few runs for an interval.";

  private SpeedupNotes() {}

  /** The few that a terminal needs to read the table. */
  static List<String> brief(Summary summary) {
    List<String> notes = new ArrayList<>();
    if (summary.lines().size() > 1) {
      notes.add(
          (summary.isLadder() ? STEP : "A speed-up is over " + summary.baseline().name() + ".")
              + " Brackets hold 95% intervals.");
    }
    List<Speedup> shown =
        summary.lines().stream()
            .flatMap(
                line -> (summary.isLadder() ? line.steps() : line.speedups()).values().stream())
            .toList();
    notes.addAll(Speedup.notes(shown));
    if (summary.lines().stream()
        .flatMap(line -> line.medians().values().stream())
        .anyMatch(Statistic::lowerBound)) {
      notes.add("≥ marks a median that stopped runs could raise.");
    }
    summary.bases().stream()
        .filter(
            basis ->
                !shown.isEmpty()
                    && summary.lines().stream()
                        .flatMap(line -> Stream.ofNullable(line.medians().get(basis.measure())))
                        .anyMatch(median -> median.value() < basis.ratio().shift()))
        .forEach(basis -> notes.add(mean(basis)));
    summary.bases().forEach(basis -> leftOut(basis, summary).ifPresent(notes::add));
    notes.addAll(
        whyNoInterval(
                shown.stream().filter(speedup -> Math.abs(speedup.factor() - 1) > 1e-9).toList())
            .stream()
            .limit(1)
            .toList());
    notes.addAll(summary.timeCaveats());
    long unchecked =
        summary.suite().configs().stream().mapToLong(config -> config.unchecked().orElse(0)).sum();
    if (unchecked > 0) {
      notes.add(
          "Unchecked answers, with no answer file or config with fewer rules to hold them to: "
              + unchecked
              + ".");
    }
    return notes;
  }

  /** The method behind the table. */
  static List<String> all(Summary summary) {
    List<String> notes = new ArrayList<>(summary.timeCaveats());
    summary
        .plan()
        .map(Suite::method)
        .ifPresent(
            method ->
                notes.add(
                    (method.nodesOnly()
                            ? "Only nodes were measured"
                            : "Each run has " + Plural.of(method.repeats(), "repeat"))
                        + ", in "
                        + (method.memoryLimitBytes() >> 20)
                        + " MiB"
                        + " of memory."));
    if (summary.suite().measures().contains(Measure.NODES)) {
      notes.add("A node is one step of the search; its count is the same on every machine.");
    }
    if (summary.lines().size() > 1) {
      notes.add(
          "Speed-ups are over "
              + summary.baseline().label()
              + ", each with its 95% interval."
              + (summary.showsSteps() ? " " + STEP : ""));
      notes.addAll(of(summary, summary.suite().measures()));
    }
    if (summary.suite().configs().stream().anyMatch(config -> config.count(Ending.STOPPED) > 0)) {
      notes.add("A run that a limit stopped is a lower bound (≥).");
    }
    notes.addAll(Speedup.notes(summary.speedups()));
    if (summary.lines().stream().anyMatch(line -> line.par2Ms().isPresent())) {
      notes.add("PAR2 is the mean time, with each unsolved instance charged twice the time limit.");
    }
    notes.addAll(whyNoInterval(summary.speedups()));
    summary.suite().configs().stream()
        .filter(config -> config.sameAs() != null)
        .map(config -> config.name() + " is the same search as " + config.sameAs())
        .reduce((some, next) -> some + "; " + next)
        .ifPresent(twins -> notes.add(twins + ", so their times differ only by noise."));
    return notes;
  }

  private static Optional<String> leftOut(Summary.Basis basis, Summary summary) {
    return Optional.of(basis.shared().leftOut())
        .filter(names -> !names.isEmpty())
        .map(
            names ->
                "No speed-up"
                    + where(basis, summary)
                    + " for "
                    + String.join(", ", names)
                    + ": too many runs failed, are missing or have no count.");
  }

  private static String where(Summary.Basis basis, Summary summary) {
    return summary.bases().stream().allMatch(other -> other.shared().equals(basis.shared()))
        ? ""
        : " in " + basis.measure().id();
  }

  static List<String> of(Summary summary, List<Measure> measures) {
    List<String> notes = new ArrayList<>();
    List<Summary.Basis> bases =
        summary.bases().stream().filter(basis -> measures.contains(basis.measure())).toList();
    bases.forEach(basis -> notes.add(mean(basis)));
    for (Summary.Basis basis : bases) {
      notes.add(instances(basis.shared(), where(basis, summary)));
      leftOut(basis, summary).ifPresent(notes::add);
    }
    return notes.stream().distinct().toList();
  }

  /** Each reason why one of them has no interval. */
  static List<String> whyNoInterval(List<Speedup> speedups) {
    return speedups.stream()
        .filter(speedup -> speedup.isKnown() && speedup.interval() == null)
        .map(speedup -> sentence(speedup.whyNoInterval()))
        .distinct()
        .toList();
  }

  private static String sentence(String clause) {
    return Character.toUpperCase(clause.charAt(0)) + clause.substring(1) + ".";
  }

  private static String mean(Summary.Basis basis) {
    double shift = basis.ratio().shift();
    String added =
        BigDecimal.valueOf(shift).stripTrailingZeros().toPlainString()
            + (basis.measure().isTime() ? " ms" : "");
    return "In "
        + basis.measure().id()
        + ", a speed-up is the geometric mean of the ratios"
        + (shift == 0
            ? "."
            : ". Each cost gets "
                + added
                + " added, so that tiny searches do not count as huge gains.")
        + (basis.ratio().higherIsBetter() ? " Higher is better." : "");
  }

  private static String instances(SharedInstances shared, String where) {
    int used = shared.instances().size();
    return "All rows"
        + where
        + " stand on "
        + (used == shared.finished() ? "" : used + " of ")
        + Plural.the(shared.finished(), "instance")
        + " that some config finished."
        + (used == shared.finished()
            ? ""
            : " On the rest, a run failed, is missing or has no count.");
  }
}
