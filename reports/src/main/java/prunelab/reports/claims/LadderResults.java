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
import prunelab.reports.folder.Origin;
import prunelab.reports.folder.PostedLadder;
import prunelab.reports.folder.Suite;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Outcome;
import prunelab.reports.page.Cell;
import prunelab.reports.page.Columns;
import prunelab.reports.page.Exhibit;
import prunelab.reports.page.Section;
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

    Cell cell(DoubleFunction<String> format) {
      return Cell.number(
          format.apply(value),
          low < high ? format.apply(low) + " to " + format.apply(high) : "",
          value);
    }
  }

  /** The rule is what the step adds, in a few words. The last totals are on the easier tests. */
  record Step(
      String suite,
      PostedLadder.Step theirs,
      String rule,
      Score points,
      Score totalMs,
      List<Double> easierMs) {
    String label() {
      return theirs.config() + ": " + rule;
    }

    @Nullable Double onEasier(int set) {
      return set < easierMs.size() ? known(easierMs.get(set)) : null;
    }
  }

  /** Empty until each step has rows. */
  static Optional<LadderResults> of(PostedLadder ladder, ClaimRows rows) {
    ToIntFunction<Origin> grades = rows.grades(ladder.suite());
    List<Step> steps = new ArrayList<>();
    int hardest =
        rows.plan().suite(ladder.suite()).stream()
            .flatMap(suite -> suite.batches().stream())
            .mapToInt(Suite.Batch::grade)
            .max()
            .orElse(0);
    List<Integer> easier = Stream.of(hardest - 1, hardest - 2).filter(grade -> grade > 0).toList();
    String method = "";
    String before = "";
    for (PostedLadder.Step step : ladder.steps()) {
      ConfigResults config =
          rows.results()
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
      String rule = rows.rule(ladder.suite(), before, step.config());
      steps.add(
          new Step(
              ladder.suite(),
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

  Section section() {
    String heading = "The ladder of " + ladder.suite();
    return Section.of(
        heading,
        Stream.of(method, ladder.note()).filter(note -> !note.isEmpty()).toList(),
        new Exhibit(columns(ladder.source(), easier).table(heading, steps), List.of()));
  }

  static byte[] csv(List<LadderResults> ladders) throws IOException {
    return columns("", List.of())
        .csv(ladders.stream().flatMap(results -> results.steps.stream()).toList());
  }

  private static Columns<Step> columns(String source, List<String> easier) {
    Columns<Step> columns =
        new Columns<Step>()
            .words("Step", step -> Cell.words(step.label(), ""))
            .save("suite", Step::suite)
            .save("config", step -> step.theirs.config())
            .save("rule", step -> step.rule.replaceFirst("^\\+ ", ""))
            .number(
                source,
                "points",
                Table.Room.ALWAYS,
                step -> Cell.of(step.theirs.points(), LadderResults::points))
            .save("posted_points", step -> step.theirs.points())
            .number(
                "Ours",
                "points, 95% interval",
                Table.Room.ALWAYS,
                step -> step.points.cell(LadderResults::points))
            .save("points", step -> step.points.value)
            .save("points_low", step -> known(step.points.low))
            .save("points_high", step -> known(step.points.high))
            .number(
                source,
                "total time",
                Table.Room.ALWAYS,
                step -> Cell.of(step.theirs.totalMs(), Measure.TIME::format))
            .save("posted_total_ms", step -> step.theirs.totalMs())
            .number(
                "Ours",
                "total time, 95% interval",
                Table.Room.ALWAYS,
                step -> step.totalMs.cell(Measure.TIME::format))
            .save("total_ms", step -> step.totalMs.value)
            .save("total_low_ms", step -> known(step.totalMs.low))
            .save("total_high_ms", step -> known(step.totalMs.high))
            .save("total_easier_ms", step -> step.onEasier(0))
            .save("total_easiest_ms", step -> step.onEasier(1));
    easier.forEach(
        tests ->
            columns.number(
                "Ours",
                "on " + tests,
                Table.Room.ALWAYS,
                step -> Cell.of(step.onEasier(easier.indexOf(tests)), Measure.TIME::format)));
    return columns;
  }

  private static @Nullable Double known(double value) {
    return Double.isNaN(value) ? null : value;
  }
}
