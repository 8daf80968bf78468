package prunelab.reports.sweep;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import prunelab.reports.drawing.Dot;
import prunelab.reports.drawing.Figure;
import prunelab.reports.drawing.IntervalPlot;
import prunelab.reports.drawing.Palette;
import prunelab.reports.drawing.Remarks;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Measure;
import prunelab.reports.stats.Interval;
import prunelab.reports.stats.Speedup;

/** Each config's speed-up over the baseline, with its interval. */
final class Speedups implements ChartKind {

  @Override
  public String id() {
    return "speedups";
  }

  @Override
  public Map<String, Figure> draw(Summary summary, Measure measure, Palette palette) {

    List<IntervalPlot.Line> lines = new ArrayList<>();
    List<Speedup> speedups = new ArrayList<>();
    List<String> factors = new ArrayList<>();
    List<String> intervals = new ArrayList<>();
    String baseline = summary.baseline().label();
    for (Summary.Line line : summary.rivals()) {
      ConfigResults config = line.config();

      Optional<Speedup> speedup = Optional.ofNullable(line.speedups().get(measure));
      Color colour = palette.of(config.name()).colour();
      lines.add(
          new IntervalPlot.Line(
              config.label(), speedup.map(known -> Dot.of(known, colour)).stream().toList()));
      speedup.ifPresent(speedups::add);
      factors.add(speedup.map(Speedup::format).orElse("no data"));
      intervals.add(speedup.map(Speedup::interval).map(Interval::format).orElse(""));
    }
    if (speedups.stream().filter(Speedup::isKnown).count() < 2) {
      return Map.of();
    }
    List<String> notes = new ArrayList<>();
    notes.add("A bar is a 95% interval. Further right is better.");
    notes.addAll(SpeedupNotes.of(summary, List.of(measure)));
    notes.addAll(Dot.explain(speedups, String.join(" ", SpeedupNotes.whyNoInterval(speedups))));
    return Map.of(
        "",
        new Figure(
            summary.suite().name()
                + ": speed-up over "
                + baseline
                + " in "
                + summary.basis(measure).shared().heading(measure.id()),
            notes,
            IntervalPlot.ofFactors("Speed-up in " + measure.label(), lines),
            List.of(
                Remarks.plain(
                    "Solved",
                    summary.rivals().stream().map(line -> line.config().solvedOfAll()).toList()),
                Remarks.plain("Speed-up", factors),
                Remarks.plain("95% interval", intervals)),
            List.of()));
  }
}
