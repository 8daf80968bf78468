package prunelab.reports.compare;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Outcome;
import prunelab.reports.model.SuiteResults;
import prunelab.reports.stats.Interval;
import prunelab.reports.stats.Need;
import prunelab.reports.stats.Ratio;
import prunelab.reports.stats.RunPair;
import prunelab.reports.stats.Score;
import prunelab.reports.stats.Speedup;
import prunelab.reports.stats.Spread;
import prunelab.reports.study.Analysis;
import prunelab.reports.text.Magnitudes;
import prunelab.reports.text.Plural;

/**
 * Whether a new program is worse than an old one by more than a margin, from their runs in one
 * folder.
 *
 * @param margin such as 0.03
 * @param hasMoreInstances whether another round could take other cases
 */
public record Duel(Measure measure, double margin, boolean hasMoreInstances) {
  public static final String OLD = "old";
  public static final String NEW = "new";

  /** So many equal counts are taken for all. */
  private static final int ENOUGH_TIES = 30;

  /** What the runs show. */
  public enum Answer {
    NO_WORSE,
    WORSE,
    OLD_FAILS,
    OPEN
  }

  /** An ending, and its sentences. */
  public record Finding(Answer ending, List<String> sentences) {}

  /**
   * Repeats always help a little, as the noise of each instance is part of the spread between them.
   */
  public List<Need> needs(Analysis analysis) {
    if (find(analysis).ending != Answer.OPEN) {
      return List.of();
    }
    SuiteResults suite = analysis.results().suites().get(0);
    ConfigResults before = suite.config(OLD).orElseThrow();
    ConfigResults after = suite.config(NEW).orElseThrow();
    // Only further instances can show that losses are no chance.
    boolean loses =
        after.count(Ending.SOLVED) < before.count(Ending.SOLVED)
            || Score.ofAnswers(suite.answerOrder(), before, after).loses();
    Need need =
        speedup(suite)
            .filter(known -> !loses)
            .map(known -> Need.of(suite.name(), known, true))
            .orElse(Need.ofInstances(suite.name()));
    return List.of(
        new Need(need.suite(), need.reach(), need.byInstances(), Math.max(0.05, need.byRepeats())));
  }

  private Optional<Speedup> speedup(SuiteResults suite) {
    return Speedup.step(
            suite.config(OLD).orElseThrow(),
            suite.config(NEW).orElseThrow(),
            Ratio.of(measure, suite).shifted(0))
        .map(Speedup::forRounds)
        .filter(Speedup::isEvidence);
  }

  /** Whether chance cannot explain so many losses, or they are all the instances that there are. */
  private boolean losesClearly(Score score, int instances) {
    return score.losesClearly(Spread.TAIL_IN_ROUNDS)
        || (score.loses() && score.losses() == instances && !hasMoreInstances);
  }

  public Finding find(Analysis analysis) {
    SuiteResults suite = analysis.results().suites().get(0);
    ConfigResults before = suite.config(OLD).orElseThrow();
    ConfigResults after = suite.config(NEW).orElseThrow();
    if (before.hasFault() || after.hasFault()) {
      return after.hasFault()
          ? new Finding(Answer.WORSE, List.of("The new program fails, or answers otherwise."))
          : new Finding(
              Answer.OLD_FAILS, List.of("The old program fails, so nothing can be compared."));
    }
    Speedup speedup = speedup(suite).orElse(null);
    String solved =
        "It finished "
            + after.solvedOfAll()
            + " instances, and the old one "
            + before.solvedOfAll()
            + ".";
    List<RunPair> pairs = RunPair.all(before, after);
    Score endings = Score.of(pairs, Comparator.comparing(Outcome::ending));
    if (losesClearly(endings, pairs.size())) {
      return new Finding(
          Answer.WORSE, List.of("The new program finishes fewer instances.", solved));
    }
    Score answers = Score.ofAnswers(suite.answerOrder(), before, after);
    if (answers.wins() + answers.losses() > 0) {
      solved += " Where runs were stopped, its answers are " + answers.inWords() + ".";
    }
    if (losesClearly(answers, pairs.size())) {
      return new Finding(Answer.WORSE, List.of("The new program finds worse answers.", solved));
    }
    if (speedup == null) {
      return new Finding(
          Answer.OPEN,
          List.of(
              "Unknown: too many runs were stopped to compare their "
                  + measure.id()
                  + ". Raise the limit that stopped them.",
              solved));
    }
    // A count that repeats exactly, on all the instances that there are, has no error.
    boolean exact =
        !measure.isTime()
            && before.repeatsAgree(measure)
            && after.repeatsAgree(measure)
            && (!hasMoreInstances || (allTie(pairs) && speedup.pairs() >= ENOUGH_TIES));
    Interval interval =
        exact ? new Interval(speedup.factor(), speedup.factor()) : speedup.interval();
    double least = 1 / (1 + margin);
    Answer ending =
        interval == null
            ? Answer.OPEN
            : interval.high() < least && speedup.bound() != Speedup.Bound.AT_LEAST
                ? Answer.WORSE
                : interval.low() >= least
                        && speedup.bound() != Speedup.Bound.AT_MOST
                        && !endings.loses()
                        && !answers.loses()
                    ? Answer.NO_WORSE
                    : Answer.OPEN;
    String percent = Magnitudes.number(100 * margin) + "%";
    String lead =
        ending == Answer.WORSE
            ? "The new program is over " + percent + " worse"
            : ending == Answer.OPEN
                ? "It is not yet known whether the new program is over " + percent + " worse"
                : requireNonNull(interval).low() > 1
                    ? "The new program is better"
                    : "The new program is no more than " + percent + " worse";
    return new Finding(
        ending,
        List.of(
            lead + " in " + measure.id() + ".",
            "Its speed-up is "
                + (exact
                    ? speedup.inWords() + ", counted on " + Plural.of(speedup.pairs(), "instance")
                    : speedup.withInterval() + (interval == null ? "" : ", with a 99% interval"))
                + ".",
            solved));
  }

  private boolean allTie(List<RunPair> pairs) {
    return pairs.stream()
        .filter(pair -> !pair.bothStopped())
        .allMatch(pair -> measure.of(pair.baseline()).equals(measure.of(pair.config())));
  }
}
