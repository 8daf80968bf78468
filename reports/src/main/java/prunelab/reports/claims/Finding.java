package prunelab.reports.claims;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import prunelab.reports.folder.Claim;
import prunelab.reports.folder.Origin;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Measure;
import prunelab.reports.model.SuiteResults;
import prunelab.reports.stats.JudgeView;
import prunelab.reports.stats.Ratio;
import prunelab.reports.stats.RunPair;
import prunelab.reports.stats.Speedup;
import prunelab.reports.stats.TimeCaveats;
import prunelab.reports.text.Plural;

/**
 * The result of one test of a claim that is a ratio.
 *
 * @param solved the instances that each side finished, as in {@code 48 → 60/60}; empty without rows
 * @param speedup null where it was not measured
 * @param nodes the speed-up in nodes on the same instances, where there is one
 * @param detail a sentence with the figures behind the factor
 */
public record Finding(
    Claim.Test test,
    String solved,
    @Nullable Speedup speedup,
    @Nullable Speedup nodes,
    String detail) {
  static final String ESTIMATED = "Without a limit, estimated";
  static final String NO_ROWS = "The folder has no rows for it; finish the run.";

  private static final int ENOUGH_TO_GIVE_UP = 100;

  static Finding of(Claim.Test test, ClaimRows rows) {
    ConfigResults from = rows.config(test, test.from()).orElse(null);
    ConfigResults to = rows.config(test, test.to()).orElse(null);
    if (from == null || to == null) {
      int ran = rows.whole(test, test.from()).map(all -> all.outcomes().size()).orElse(0);
      return from == null && ran > 0 && test.leastNodes() > 0
          ? new Finding(
              test,
              ran < ENOUGH_TO_GIVE_UP ? "" : "0",
              null,
              null,
              "None of "
                  + Plural.of(ran, "instance")
                  + " takes "
                  + test.from()
                  + " its least-nodes; lower that, or take harder instances.")
          : new Finding(test, "", null, null, NO_ROWS);
    }
    for (String name : List.of(test.from(), test.to())) {
      long failed = rows.whole(test, name).orElseThrow().count(Ending.FAILED);
      if (failed > 0) {
        return new Finding(
            test,
            from.count(Ending.SOLVED) + " → " + to.solvedOfAll(),
            null,
            null,
            name
                + " was wrong or failed on "
                + Plural.of(failed, "instance")
                + ", so its speed proves nothing.");
      }
    }
    SuiteResults suite = rows.results().suite(test.suite()).orElseThrow();
    Optional<JudgeView> view = JudgeView.named(test.metric());
    Measure measure = measureOf(test);
    // Only the whole of a graded suite has a fixed number of instances of each grade.
    ToIntFunction<Origin> grades =
        test.instances().isEmpty() ? rows.grades(test.suite()) : origin -> 0;
    Speedup speedup =
        (view.isPresent()
                ? view.get().speedup(from, to, grades)
                : Speedup.step(
                    from,
                    to,
                    test.shift() == null
                        ? Ratio.of(measure, suite)
                        : Ratio.of(measure, suite).shifted(test.shift())))
            .map(Speedup::forRounds)
            .orElse(null);
    String solved = from.count(Ending.SOLVED) + " → " + to.solvedOfAll();
    if (speedup == null) {
      return new Finding(
          test, solved, null, null, "The rows do not measure " + labelOf(test) + ".");
    }
    List<String> sentences =
        new ArrayList<>(
            List.of(
                score(from, test)
                    + (from.name().equals(to.name()) ? "" : "; " + score(to, test))
                    + "."));
    long bothStopped = RunPair.all(from, to).stream().filter(RunPair::bothStopped).count();
    if (bothStopped > 0) {
      sentences.add(
          "Both hit the limit on "
              + bothStopped
              + (view.isEmpty() ? ", which are left out." : "."));
    }
    sentences.addAll(TimeCaveats.ofSpeedups(List.of(speedup)));
    if (measure.isTime()) {
      sentences.addAll(TimeCaveats.ofConfigs(List.of(from, to)));
    }
    return new Finding(
        test,
        solved,
        speedup,
        Speedup.step(from, to, Ratio.of(Measure.NODES)).map(Speedup::forRounds).orElse(null),
        String.join(" ", sentences));
  }

  /** The test in nodes, with each stopped run at its estimate. No verdict may rest on it. */
  static Optional<Finding> withEstimates(Claim.Test test, ClaimRows rows) {
    ConfigResults from = rows.config(test, test.from()).orElse(null);
    ConfigResults to = rows.config(test, test.to()).orElse(null);
    if (from == null
        || to == null
        || from.equals(to)
        || !(from.hasEstimates() || to.hasEstimates())) {
      return Optional.empty();
    }
    Claim.Test inNodes = test.as(ESTIMATED, test.instances(), Claim.Test.NODES);
    return Speedup.step(from.withEstimates(), to.withEstimates(), Ratio.of(Measure.NODES))
        .filter(Speedup::isKnown)
        .map(Speedup::forRounds)
        .map(
            speedup ->
                new Finding(
                    inNodes,
                    "",
                    speedup,
                    speedup,
                    "Stopped runs count with their estimates, on "
                        + Plural.of(speedup.pairs(), "instance")
                        + ". This is no measurement."));
  }

  Finding labelled(String label) {
    return new Finding(
        test.as(label, test.instances(), test.metric()), solved, speedup, nodes, detail);
  }

  /** What the test measures, in words. */
  static String labelOf(Claim.Test test) {
    return JudgeView.named(test.metric()).map(JudgeView::label).orElse(measureOf(test).label());
  }

  static Measure measureOf(Claim.Test test) {
    String metric = test.metric();
    return metric.equals(Claim.Test.NODES)
        ? Measure.NODES
        : metric.equals(Claim.Test.TIME) || JudgeView.named(metric).isPresent()
            ? Measure.TIME
            : new Measure(metric);
  }

  private static String score(ConfigResults config, Claim.Test test) {
    Measure measure = measureOf(test);
    long solved = config.count(Ending.SOLVED);
    int all = config.outcomes().size();
    String score = config.name() + " solves " + solved + " of " + all;
    if (JudgeView.named(test.metric()).isEmpty()) {
      return score
          + config
              .sample(measure)
              .median()
              .map(median -> ", median " + median.format(measure))
              .orElse("");
    }
    return score
        + " ("
        + Math.round(100.0 * solved / all)
        + " points) in "
        + Measure.TIME.format(JudgeView.TOTAL_TIME.total(config));
  }
}
