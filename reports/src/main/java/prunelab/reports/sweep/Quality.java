package prunelab.reports.sweep;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import prunelab.reports.folder.Origin;
import prunelab.reports.model.AnswerOrder;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Outcome;
import prunelab.reports.page.Cell;
import prunelab.reports.page.Columns;
import prunelab.reports.page.Exhibit;
import prunelab.reports.stats.Interval;
import prunelab.reports.stats.Spread;
import prunelab.reports.text.Magnitudes;
import prunelab.reports.text.Plural;

/**
 * How good the answers of an optimiser are where runs were stopped, for {@code quality.csv} and the
 * page.
 */
public record Quality(Summary summary, List<Line> lines, List<String> refuted) {
  static final String CSV = "quality.csv";
  private static final Columns<Line> COLUMNS =
      new Columns<Line>()
          .words("Config", line -> Cell.words(line.config.label(), ""))
          .save("config", line -> line.config.name())
          .number("Solved", line -> Cell.numberLabel(line.config.solvedOfAll(), ""))
          .number("Wins", line -> Cell.count(line.wins))
          .save("wins", Line::wins)
          .number("Ties", line -> Cell.count(line.ties))
          .save("ties", Line::ties)
          .number("Losses", line -> Cell.count(line.losses))
          .save("losses", Line::losses)
          .number("Mean gap", Line::gapCell)
          .save("gap", Line::gap)
          .save("low", line -> line.interval == null ? null : line.interval.low())
          .save("high", line -> line.interval == null ? null : line.interval.high());

  /** One config against the baseline, and its mean gap as a share of the best answer. */
  public record Line(
      ConfigResults config,
      int wins,
      int ties,
      int losses,
      double gap,
      @Nullable Interval interval) {
    Cell gapCell() {
      return Cell.number(
          percent(gap),
          interval == null ? "" : percent(interval.low()) + " to " + percent(interval.high()),
          gap);
    }
  }

  /** Empty without a goal, a stopped run and an answer. */
  public static Optional<Quality> of(Summary summary) {
    AnswerOrder order = summary.suite().answerOrder();
    List<ConfigResults> configs = summary.suite().configs();
    if (order.sign() == 0
        || configs.stream().allMatch(config -> config.count(Ending.STOPPED) == 0)) {
      return Optional.empty();
    }

    Map<Origin, Double> best = new HashMap<>();
    configs.forEach(
        config ->
            config
                .outcomes()
                .forEach(
                    outcome ->
                        order
                            .answers(outcome)
                            .filter(Double::isFinite)
                            .forEach(answer -> best.merge(outcome.origin(), answer, Math::min))));
    Map<Origin, Outcome> baseline =
        summary.baseline().outcomes().stream()
            .collect(Collectors.toMap(Outcome::origin, outcome -> outcome));

    List<Line> lines = new ArrayList<>();
    for (ConfigResults config : configs) {
      List<Outcome> outcomes =
          config.on(origin -> best.containsKey(origin) && baseline.containsKey(origin)).outcomes();
      double[] gaps =
          outcomes.stream()
              .mapToDouble(
                  outcome ->
                      order
                          .answers(outcome)
                          .map(answer -> gap(answer, requireNonNull(best.get(outcome.origin()))))
                          .average()
                          .orElseThrow())
              .toArray();
      List<Integer> signs =
          outcomes.stream()
              .map(
                  outcome -> order.compare(outcome, requireNonNull(baseline.get(outcome.origin()))))
              .toList();
      Arrays.stream(gaps)
          .average()
          .ifPresent(
              mean ->
                  lines.add(
                      new Line(
                          config,
                          Collections.frequency(signs, -1),
                          Collections.frequency(signs, 0),
                          Collections.frequency(signs, 1),
                          mean,
                          interval(gaps, mean))));
    }
    return lines.isEmpty()
        ? Optional.empty()
        : Optional.of(new Quality(summary, lines, refuted(configs, order, best)));
  }

  /** A sentence on the first finished run whose answer is not the best, if there is one. */
  private static List<String> refuted(
      List<ConfigResults> configs, AnswerOrder order, Map<Origin, Double> best) {
    for (ConfigResults config : configs) {
      for (Outcome outcome : config.outcomes()) {
        if (outcome.ending() == Ending.SOLVED
            && order
                .answers(outcome)
                .filter(Double::isFinite)
                .map(answer -> gap(answer, requireNonNull(best.get(outcome.origin()))))
                .anyMatch(gap -> gap > order.tolerance())) {
          return List.of(
              "Look into "
                  + outcome.origin().instance()
                  + ": "
                  + config.name()
                  + " calls its answer final, but a stopped run has a better one.");
        }
      }
    }
    return List.of();
  }

  private static double gap(double answer, double best) {
    return answer == best ? 0 : Math.min(1, (answer - best) / Math.abs(best));
  }

  /** Gaps that are all equal say nothing of the next. */
  private static @Nullable Interval interval(double[] gaps, double mean) {
    Interval ends = Spread.ofMean(gaps).aroundMean(mean);
    return Arrays.stream(gaps).distinct().count() < 2
        ? null
        : new Interval(Math.max(0, ends.low()), Math.min(1, ends.high()));
  }

  private static String percent(double share) {
    return Magnitudes.number(100 * share) + "%";
  }

  public String sentence() {
    Line best =
        lines.stream()
            .filter(
                line -> lines.size() == 1 || !line.config.name().equals(summary.baseline().name()))
            .min(Comparator.comparingDouble(Line::gap))
            .orElseThrow();
    return "Against "
        + summary.baseline().name()
        + ", the answers of "
        + best.config.name()
        + " are better on "
        + Plural.of(best.wins, "instance")
        + ", equal on "
        + best.ties
        + " and worse on "
        + best.losses
        + ".";
  }

  Exhibit exhibit() {
    return new Exhibit(
        COLUMNS.table("The quality of the answers in " + summary.suite().name(), lines),
        List.of(
            "Wins, ties and losses are instances, against "
                + summary.baseline().name()
                + ". A stopped run counts with its last answer.",
            "A gap is the distance from the best answer of any run, as a share of that; without an answer it is 100%, and never more. Brackets hold 95% intervals."));
  }

  static byte[] csv(Collection<Quality> all) throws IOException {
    return COLUMNS.csv(all.stream().flatMap(quality -> quality.lines.stream()).toList());
  }
}
