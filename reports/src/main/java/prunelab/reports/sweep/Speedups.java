package prunelab.reports.sweep;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import prunelab.reports.drawing.Dot;
import prunelab.reports.drawing.Figure;
import prunelab.reports.drawing.IntervalPlot;
import prunelab.reports.drawing.Palette;
import prunelab.reports.drawing.Remarks;
import prunelab.reports.model.Measure;
import prunelab.reports.page.Cell;
import prunelab.reports.stats.Speedup;

/**
 * Each config's speed-up with its interval: over the baseline, or for a ladder's steps over the
 * config before.
 */
record Speedups(boolean steps) implements ChartKind {
  @Override
  public String id() {
    return steps ? "steps" : "speedups";
  }

  @Override
  public Map<String, Figure> draw(Summary summary, Measure measure, Palette palette) {
    List<Summary.Line> rows = steps ? summary.lines().stream().skip(1).toList() : summary.rivals();
    Function<Summary.Line, Optional<Speedup>> gain =
        line -> Optional.ofNullable((steps ? line.steps() : line.speedups()).get(measure));
    List<Speedup> speedups = rows.stream().flatMap(line -> gain.apply(line).stream()).toList();
    if (speedups.stream().filter(Speedup::isKnown).count() < 2 || (steps && !summary.isLadder())) {
      return Map.of();
    }
    List<String> notes =
        new ArrayList<>(
            List.of(
                "A bar is a 95% interval. Further right is better."
                    + (steps ? " " + SpeedupNotes.STEP : "")));
    notes.addAll(Dot.explain(speedups, SpeedupNotes.NO_BAR));
    String in = " in " + summary.basis(measure).shared().heading(measure.id());
    return Map.of(
        "",
        new Figure(
            summary.suite().name()
                + (steps
                    ? ": what each step adds"
                    : ": speed-up over " + summary.baseline().label())
                + in,
            notes,
            IntervalPlot.ofFactors(
                "Speed-up in " + measure.label(),
                rows.stream()
                    .map(
                        line ->
                            new IntervalPlot.Line(
                                line.config().label(),
                                gain
                                    .apply(line)
                                    .map(
                                        known ->
                                            Dot.of(
                                                known, palette.of(line.config().name()).colour()))
                                    .stream()
                                    .toList()))
                    .toList()),
            List.of(
                Remarks.plain(
                    "Solved", rows.stream().map(line -> line.config().solvedOfAll()).toList()),
                Remarks.plain(
                    steps ? "Step" : "Speed-up",
                    rows.stream()
                        .map(line -> Cell.of(gain.apply(line).orElse(null)).inOneLine())
                        .toList()),
                Remarks.plain(
                    "On",
                    rows.stream()
                        .map(
                            line ->
                                gain.apply(line)
                                    .map(known -> Integer.toString(known.pairs()))
                                    .orElse(""))
                        .toList())),
            List.of()));
  }
}
