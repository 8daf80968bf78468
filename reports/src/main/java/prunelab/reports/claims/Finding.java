package prunelab.reports.claims;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prunelab.reports.folder.BadFolderException;
import prunelab.reports.folder.Claim;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Outcome;
import prunelab.reports.model.Results;
import prunelab.reports.model.SuiteResults;
import prunelab.reports.stats.Ratio;
import prunelab.reports.stats.Speedup;
import prunelab.reports.stats.TimeCaveats;

/**
 * The result of one test of a claim.
 *
 * @param speedup null for a claim that is no ratio, and where no pair says anything
 * @param nodes the speed-up in nodes on the same instances, where there is one
 * @param detail a sentence with the figures behind the factor, and what would settle an open
 *     verdict
 * @param noise the noise band reaches from {@code 1 / noise} to {@code noise}
 */
public record Finding(
    Claim.Test test,
    Verdict verdict,
    @Nullable Speedup speedup,
    @Nullable Speedup nodes,
    double noise,
    String detail) {

  static Finding of(Claim claim, Claim.Test test, Results results) {
    Optional<SuiteResults> whole = results.suite(test.suite());
    Optional<SuiteResults> part =
        whole.map(
            suite ->
                suite.split(origin -> origin.instance().startsWith(test.instances())).get(true));
    ConfigResults from = part.flatMap(suite -> suite.config(test.from())).orElse(null);
    ConfigResults to = part.flatMap(suite -> suite.config(test.to())).orElse(null);
    if (from == null || to == null) {
      return open(test, "The folder has no rows for it; finish the run.");
    }
    if (test.metric().equals(Claim.Test.STALL)) {
      return stall(test, from);
    }
    Ratio ratio =
        Ratio.named(test.metric())
            .orElseThrow(
                () ->
                    new BadFolderException(
                        "run.json: claim "
                            + claim.id()
                            + " has the unknown metric "
                            + test.metric()));
    Speedup speedup = Speedup.of(from, to, ratio).orElse(null);
    if (speedup == null) {
      return open(test, "No pair of runs says anything; a longer time limit would settle it.");
    }
    double noise = noise(part.orElseThrow(), ratio);
    Verdict verdict = Verdict.of(claim.posted(), speedup, noise);
    String detail =
        score(from, ratio)
            + (from.name().equals(to.name()) ? "" : "; " + score(to, ratio))
            + "."
            + (speedup.bothStopped() == 0
                ? ""
                : " Both hit the limit on "
                    + speedup.bothStopped()
                    + " of "
                    + speedup.pairs()
                    + ".")
            + (verdict == Verdict.INCONCLUSIVE ? remedy(speedup, ratio) : "")
            + caveats(from, to, speedup);
    return new Finding(
        test,
        verdict,
        speedup,
        Speedup.of(from, to, Ratio.of(Measure.NODES)).orElse(null),
        noise,
        detail);
  }

  private static String caveats(ConfigResults from, ConfigResults to, Speedup speedup) {
    return Stream.concat(
            TimeCaveats.ofConfigs(List.of(from, to)).stream(),
            TimeCaveats.ofSpeedups(List.of(speedup)).stream())
        .map(sentence -> " " + sentence)
        .collect(joining());
  }

  private static Finding open(Claim.Test test, String why) {
    return new Finding(test, Verdict.INCONCLUSIVE, null, null, Verdict.LEAST_GAIN, why);
  }

  /** The wider of 5% and the spread between configs that are the same search. */
  private static double noise(SuiteResults suite, Ratio ratio) {
    double noise = Verdict.LEAST_GAIN;
    for (ConfigResults config : suite.configs()) {
      double spread =
          Optional.ofNullable(config.sameAs())
              .flatMap(suite::config)
              .flatMap(
                  twin ->
                      Speedup.of(
                          twin, config, ratio.equals(Ratio.READING) ? Ratio.TOTAL_TIME : ratio))
              .map(Speedup::factor)
              .orElse(1.0);
      noise = Math.max(noise, Math.max(spread, 1 / spread));
    }
    return noise;
  }

  private static String score(ConfigResults config, Ratio ratio) {
    long solved = config.count(Ending.SOLVED);
    int all = config.outcomes().size();
    String score = config.name() + " solves " + solved + " of " + all;
    if (ratio.isGeometric()) {
      return score
          + config
              .sample(Measure.TIME)
              .median()
              .map(median -> ", median " + median.format(Measure.TIME))
              .orElse("");
    }
    return score
        + " ("
        + Math.round(100.0 * solved / all)
        + " points) in "
        + Measure.TIME.format(Ratio.clippedTotalMs(config));
  }

  private static String remedy(Speedup speedup, Ratio ratio) {
    if (2 * speedup.bothStopped() > speedup.pairs()) {
      return " A longer time limit or smaller instances would settle it.";
    }
    return speedup.interval() == null && ratio.needsRepeats()
        ? " More repeats would settle it."
        : " More instances or repeats may settle it.";
  }

  private static Finding stall(Claim.Test test, ConfigResults config) {
    Map<Boolean, List<Outcome>> above =
        config.outcomes().stream()
            .filter(outcome -> outcome.ending() != Ending.FAILED)
            .collect(Collectors.groupingBy(outcome -> outcome.origin().size() > test.size()));
    if (above.size() < 2) {
      return open(test, "It needs sizes on both sides of " + test.size() + ".");
    }
    double small = stoppedShare(above.getOrDefault(false, List.of()));
    double large = stoppedShare(above.getOrDefault(true, List.of()));
    String detail =
        config.name()
            + " hits the limit on "
            + Math.round(100 * small)
            + "% of the instances up to "
            + test.size()
            + ", and on "
            + Math.round(100 * large)
            + "% of those above.";
    return new Finding(test, Verdict.ofStall(small, large), null, null, Verdict.LEAST_GAIN, detail);
  }

  private static double stoppedShare(List<Outcome> outcomes) {
    return outcomes.stream()
        .mapToInt(outcome -> outcome.ending() == Ending.STOPPED ? 1 : 0)
        .average()
        .orElse(0);
  }
}
