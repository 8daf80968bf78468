package prunelab.reports.claims;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prunelab.reports.folder.Csv;
import prunelab.reports.folder.Origin;
import prunelab.reports.folder.PostedLadder;
import prunelab.reports.folder.Suite;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Outcome;
import prunelab.reports.page.Cell;
import prunelab.reports.page.Exhibit;
import prunelab.reports.page.Table;
import prunelab.reports.stats.Interval;
import prunelab.reports.stats.JudgeView;
import prunelab.reports.stats.Total;
import prunelab.reports.text.Plural;

/**
 * A source's ladder beside ours.
 *
 * @param method a sentence about our tests
 * @param easier the most nodes of each set of easier tests
 */
record LadderResults(PostedLadder ladder, List<Step> steps, String method, List<String> easier) {
  static final String CSV = "ladder.csv";

  /** A figure of ours, in the source's units. Without an interval, its ends are NaN. */
  record Score(double value, double low, double high) {
    static Score of(Total total, double scale) {
      Interval interval = total.interval();
      return new Score(
          scale * total.mean(),
          interval == null ? Double.NaN : scale * interval.low(),
          interval == null ? Double.NaN : scale * interval.high());
    }

    String interval(DoubleFunction<String> format) {
      return low < high ? format.apply(low) + " to " + format.apply(high) : "";
    }
  }

  /** The rule is what the step adds, in a few words. The last totals are on the easier tests. */
  record Step(
      PostedLadder.Step theirs, String rule, Score points, Score totalMs, List<Double> easierMs) {
    String label() {
      return theirs.config() + ": " + rule;
    }
  }

  /** Empty until each step has rows. */
  static Optional<LadderResults> of(PostedLadder ladder, ClaimRows evidence) {
    ToIntFunction<Origin> grades = evidence.grades(ladder.suite());
    List<Step> steps = new ArrayList<>();
    int hardest =
        evidence.plan().suite(ladder.suite()).stream()
            .flatMap(suite -> suite.batches().stream())
            .mapToInt(Suite.Batch::grade)
            .max()
            .orElse(0);
    List<Integer> easier = Stream.of(hardest - 1, hardest - 2).filter(grade -> grade > 0).toList();
    String method = "";
    String before = "";
    for (PostedLadder.Step step : ladder.steps()) {
      ConfigResults config =
          evidence
              .results()
              .suite(ladder.suite())
              .flatMap(suite -> suite.config(step.config()))
              .orElse(null);
      List<Outcome> outcomes =
          config == null
              ? List.of()
              : config.outcomes().stream()
                  .filter(outcome -> outcome.ending() != Ending.FAILED)
                  .toList();
      if (config == null || outcomes.isEmpty()) {
        return Optional.empty();
      }
      String rule = evidence.rule(ladder.suite(), before, step.config());
      steps.add(
          new Step(
              step,
              rule.isEmpty()
                  ? (before.isEmpty() ? "no rule" : "the same search")
                  : (before.isEmpty() ? "" : "+ ") + rule,
              Score.of(Total.of(outcomes, JudgeView.POINTS, grades), 100),
              Score.of(Total.of(outcomes, JudgeView.TOTAL_TIME, grades), ladder.tests()),
              easier.stream()
                  .map(
                      grade ->
                          ladder.tests()
                              * Total.of(
                                      outcomes.stream()
                                          .filter(
                                              outcome ->
                                                  grades.applyAsInt(outcome.origin()) <= grade)
                                          .toList(),
                                      JudgeView.TOTAL_TIME,
                                      grades)
                                  .mean())
                  .toList()));
      boolean graded =
          outcomes.stream().anyMatch(outcome -> grades.applyAsInt(outcome.origin()) > 0);
      method =
          "Ours: "
              + Plural.of(outcomes.size(), "test")
              + (graded ? " graded by difficulty" : "")
              + ", with the total scaled to "
              + ladder.tests()
              + "."
              + config.timeLimitMs().stream()
                  .mapToObj(
                      limit ->
                          " A test that is stopped at "
                              + Measure.TIME.format(limit)
                              + " is charged that, and gives no points.")
                  .collect(joining());
      before = step.config();
    }
    return Optional.of(
        new LadderResults(
            ladder,
            steps,
            method,
            easier.stream()
                .map(
                    grade ->
                        "tests under " + Measure.NODES.format(Math.pow(10, grade + 1)) + " nodes")
                .toList()));
  }

  static String points(double points) {
    return Long.toString(Math.round(points));
  }

  /** A dash where the source gives no figure. */
  static String given(@Nullable Double figure, DoubleFunction<String> format) {
    return figure == null ? "–" : format.apply(figure);
  }

  Exhibit exhibit() {
    return new Exhibit(
        table(), Stream.of(method, ladder.note()).filter(note -> !note.isEmpty()).toList());
  }

  /** The page reads this by name. */
  Table table() {
    List<Cell> headings =
        new ArrayList<>(
            List.of(
                Cell.words("Step", ""),
                Cell.numberLabel(ladder.source(), "points"),
                Cell.numberLabel("Ours", "points, 95% interval"),
                Cell.numberLabel(ladder.source(), "total time"),
                Cell.numberLabel("Ours", "total time, 95% interval")));
    easier.forEach(tests -> headings.add(Cell.numberLabel("Ours", "on " + tests)));
    return new Table(
        "The ladder of " + ladder.suite(),
        headings,
        steps.stream()
            .map(
                step ->
                    Stream.concat(
                            Stream.of(
                                Cell.words(step.label(), ""),
                                cell(step.theirs.points(), LadderResults::points),
                                cell(step.points, LadderResults::points),
                                cell(step.theirs.totalMs(), Measure.TIME::format),
                                cell(step.totalMs, Measure.TIME::format)),
                            step.easierMs.stream()
                                .map(ms -> cell(ms.isNaN() ? null : ms, Measure.TIME::format)))
                        .toList())
            .toList());
  }

  private static Cell cell(@Nullable Double figure, DoubleFunction<String> format) {
    return figure == null ? Cell.NONE : Cell.number(format.apply(figure), "", figure);
  }

  private static Cell cell(Score score, DoubleFunction<String> format) {
    return Cell.number(format.apply(score.value), score.interval(format), score.value);
  }

  static byte[] csv(List<LadderResults> ladders) throws IOException {
    List<@Nullable Object[]> rows = new ArrayList<>();
    for (LadderResults results : ladders) {
      for (Step step : results.steps) {
        rows.add(
            new @Nullable Object[] {
              results.ladder.suite(),
              step.theirs.config(),
              step.rule.replaceFirst("^\\+ ", ""),
              step.theirs.points(),
              step.points.value,
              known(step.points.low),
              known(step.points.high),
              step.theirs.totalMs(),
              step.totalMs.value,
              known(step.totalMs.low),
              known(step.totalMs.high),
              step.easierMs.isEmpty() ? null : known(step.easierMs.get(0)),
              step.easierMs.size() < 2 ? null : known(step.easierMs.get(1))
            });
      }
    }
    return Csv.table(
        List.of(
            "suite",
            "config",
            "rule",
            "posted_points",
            "points",
            "points_low",
            "points_high",
            "posted_total_ms",
            "total_ms",
            "total_low_ms",
            "total_high_ms",
            "total_easier_ms",
            "total_easiest_ms"),
        rows);
  }

  private static @Nullable Double known(double value) {
    return Double.isNaN(value) ? null : value;
  }
}
