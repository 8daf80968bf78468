package prunelab.reports.claims;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import prunelab.reports.folder.Claim;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Measure;
import prunelab.reports.stats.Pair;
import prunelab.reports.stats.Ratio;
import prunelab.reports.stats.Speedup;
import prunelab.reports.stats.TimeCaveats;
import prunelab.reports.text.Plural;

/**
 * The result of one test of a claim that is a ratio.
 *
 * @param speedup null where no pair of runs says anything
 * @param nodes the speed-up in nodes on the same instances, where there is one
 * @param detail a sentence with the figures behind the factor
 * @param limited whether a limit stopped some run
 */
public record Finding(
    Claim.Test test,
    @Nullable Speedup speedup,
    @Nullable Speedup nodes,
    String detail,
    boolean limited) {
  static final String ESTIMATED = "The rule's own worth without a limit, estimated";
  static final String NO_ROWS = "The folder has no rows for it; finish the run.";

  static Finding of(Claim.Test test, Evidence evidence) {
    ConfigResults from = evidence.config(test, test.from()).orElse(null);
    ConfigResults to = evidence.config(test, test.to()).orElse(null);
    if (from == null || to == null) {
      return new Finding(test, null, null, NO_ROWS, false);
    }
    Ratio ratio = ratioOf(test);
    List<Pair> pairs = Pair.all(from, to);
    // Only the whole of a graded suite has a fixed number of instances of each grade.
    boolean graded = test.instances().isEmpty() && !ratio.isGeometric();
    Speedup speedup =
        (graded
                ? Speedup.of(pairs, ratio, evidence.grades(test.suite()))
                : Speedup.of(pairs, ratio))
            .orElse(null);
    boolean limited = from.count(Ending.STOPPED) + to.count(Ending.STOPPED) > 0;
    if (speedup == null) {
      return new Finding(
          test,
          null,
          null,
          limited
              ? "Both configs hit the limit on every instance."
              : "The rows do not measure " + ratio.label() + ".",
          limited);
    }
    speedup = speedup.withApart(ratio.isTimed() && from.round() != to.round());
    List<String> sentences =
        new ArrayList<>(
            List.of(
                score(from, ratio)
                    + (from.name().equals(to.name()) ? "" : "; " + score(to, ratio))
                    + "."));
    if (speedup.bothStopped() > 0) {
      sentences.add(
          "Both hit the limit on "
              + speedup.bothStopped()
              + (ratio.isGeometric() ? ", which are left out." : "."));
    }
    sentences.addAll(TimeCaveats.ofSpeedups(List.of(speedup)));
    if (ratio.measure().isTime()) {
      sentences.addAll(TimeCaveats.ofConfigs(List.of(from, to)));
    }
    return new Finding(
        test,
        speedup,
        Speedup.of(pairs, Ratio.of(Measure.NODES)).orElse(null),
        String.join(" ", sentences),
        limited);
  }

  /** The test in nodes, with each stopped run at its estimate. No verdict may rest on it. */
  static Optional<Finding> withEstimates(Claim.Test test, Evidence evidence) {
    ConfigResults from = evidence.config(test, test.from()).orElse(null);
    ConfigResults to = evidence.config(test, test.to()).orElse(null);
    if (from == null
        || to == null
        || from.equals(to)
        || !(from.hasEstimates() || to.hasEstimates())) {
      return Optional.empty();
    }
    Claim.Test inNodes =
        new Claim.Test(
            ESTIMATED,
            test.suite(),
            test.instances(),
            test.from(),
            test.to(),
            Measure.NODES.id(),
            0);
    return Speedup.of(from.withEstimates(), to.withEstimates(), Ratio.of(Measure.NODES))
        .map(
            speedup ->
                new Finding(
                    inNodes,
                    speedup,
                    speedup,
                    "Stopped runs count with their estimates, on "
                        + Plural.of(speedup.pairs() - speedup.bothStopped(), "instance")
                        + ". This is no measurement.",
                    false));
  }

  static Ratio ratioOf(Claim.Test test) {
    return Ratio.named(test.metric()).orElse(Ratio.of(new Measure(test.metric())));
  }

  private static String score(ConfigResults config, Ratio ratio) {
    long solved = config.count(Ending.SOLVED);
    int all = config.outcomes().size();
    String score = config.name() + " solves " + solved + " of " + all;
    if (ratio.isGeometric()) {
      return score
          + config
              .sample(ratio.measure())
              .median()
              .map(median -> ", median " + median.format(ratio.measure()))
              .orElse("");
    }
    return score
        + " ("
        + Math.round(100.0 * solved / all)
        + " points) in "
        + Measure.TIME.format(Ratio.clippedTotalMs(config));
  }
}
