package prunelab.reports.claims;

import java.awt.BasicStroke;
import java.awt.Color;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prunelab.reports.drawing.Axis;
import prunelab.reports.drawing.Chart;
import prunelab.reports.drawing.Figure;
import prunelab.reports.drawing.Palette;
import prunelab.reports.drawing.Plot;
import prunelab.reports.drawing.Remarks;
import prunelab.reports.drawing.ShapeMarker;
import prunelab.reports.drawing.SideBySide;
import prunelab.reports.folder.PostedLadder;
import prunelab.reports.model.Measure;
import prunelab.reports.page.Cell;

/** A source's ladder beside ours: the points and the total time of each step. */
final class LadderChart {
  private LadderChart() {}

  static Chart draw(LadderResults results) {
    List<LadderResults.Step> steps = results.steps();
    Axis rows = Axis.rows(steps.stream().map(LadderResults.Step::label).toList());
    DoubleSummaryStatistics times =
        steps.stream()
            .flatMap(
                step ->
                    Stream.concat(
                        step.easierMs().stream(),
                        Stream.of(
                            step.theirs().totalMs(),
                            step.totalMs().value(),
                            step.totalMs().low(),
                            step.totalMs().high())))
            .filter(time -> time != null && time > 0)
            .mapToDouble(Double::doubleValue)
            .summaryStatistics();
    Plot points = new Plot(Axis.whole("Points, of 100", 0, 100), rows);
    Plot totals =
        new Plot(
            Axis.snug("Total time", times.getMin(), times.getMax(), Measure.TIME::format), rows);
    for (int set = 0; set < results.easier().size(); set++) {
      List<Plot.Point> line = new ArrayList<>();
      for (LadderResults.Step step : steps) {
        line.add(new Plot.Point(step.easierMs().get(set), line.size()));
      }
      totals.line(line, Color.GRAY, new BasicStroke(1.5f));
    }
    String title = results.ladder().suite() + ": what each step of the ladder is worth";
    return Chart.ofRun(
        "ladder",
        title,
        new SideBySide(
            title,
            Stream.of(
                    results.method(),
                    "Each step has the rules of those above it. A step without a diamond has no figure in the source.",
                    results.easier().isEmpty()
                        ? ""
                        : "The tests set the ladder's height: the grey lines are our totals on the "
                            + String.join(" and on the ", results.easier())
                            + ".")
                .filter(note -> !note.isEmpty())
                .toList(),
            panel(
                "Points: more is better",
                points,
                results,
                PostedLadder.Step::points,
                LadderResults.Step::points,
                LadderResults::points),
            panel(
                "Total time: less is better",
                totals,
                results,
                PostedLadder.Step::totalMs,
                LadderResults.Step::totalMs,
                Measure.TIME::format)));
  }

  private static Figure panel(
      String title,
      Plot plot,
      LadderResults results,
      Function<PostedLadder.Step, @Nullable Double> given,
      Function<LadderResults.Step, LadderResults.Score> measured,
      DoubleFunction<String> format) {
    List<Plot.Point> theirs = new ArrayList<>();
    List<Plot.Point> ours = new ArrayList<>();
    List<LadderResults.Step> steps = results.steps();
    for (int row = 0; row < steps.size(); row++) {
      Double figure = given.apply(steps.get(row).theirs());
      if (figure != null) {
        theirs.add(new Plot.Point(figure, row));
      }
      LadderResults.Score score = measured.apply(steps.get(row));
      ours.add(new Plot.Point(score.value(), row));
      if (score.low() < score.high()) {
        plot.line(
            List.of(new Plot.Point(score.low(), row), new Plot.Point(score.high(), row)),
            Palette.BLUE,
            new BasicStroke(4));
      }
    }
    plot.line(theirs, ClaimsChart.CLAIMED, new BasicStroke(1.5f));
    plot.line(ours, Palette.BLUE, new BasicStroke(1.5f));
    plot.marks(theirs, ClaimsChart.CLAIMED, ShapeMarker.DIAMOND);
    plot.marks(ours, Palette.BLUE, ShapeMarker.DOT);
    String source = results.ladder().source();
    return new Figure(
        title,
        List.of(),
        plot,
        List.of(
            Remarks.plain(
                source,
                steps.stream()
                    .map(step -> Cell.of(given.apply(step.theirs()), format).text())
                    .toList()),
            Remarks.plain(
                "Ours",
                steps.stream().map(step -> format.apply(measured.apply(step).value())).toList())),
        List.of(
            new Figure.Key(source, ClaimsChart.CLAIMED, ShapeMarker.DIAMOND),
            new Figure.Key("Ours, with its 95% interval", Palette.BLUE, ShapeMarker.DOT)));
  }
}
