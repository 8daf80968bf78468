package prunelab.reports.sweep;

import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import prunelab.reports.drawing.Axis;
import prunelab.reports.drawing.Figure;
import prunelab.reports.drawing.Palette;
import prunelab.reports.drawing.Plot;
import prunelab.reports.drawing.Remarks;
import prunelab.reports.drawing.Shading;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Measure;

/** How many branches each technique cut under each config. They are counts, so go with nodes. */
final class Cuts implements ChartKind {

  @Override
  public String id() {
    return "cuts";
  }

  @Override
  public Map<String, Figure> draw(Summary summary, Measure measure, Palette palette) {

    List<ConfigResults> configs = summary.suite().configs();
    double[] counts =
        configs.stream()
            .flatMap(config -> config.cuts().values().stream())
            .mapToDouble(Long::doubleValue)
            .toArray();
    if (!measure.equals(Measure.NODES)
        || counts.length < 2
        || DoubleStream.of(counts).noneMatch(count -> count > 0)) {
      return Map.of();
    }
    // In order of first use, so that a ladder of configs shows as a staircase.
    List<String> techniques =
        configs.stream()
            .flatMap(config -> config.cuts().keySet().stream().sorted())
            .distinct()
            .toList();
    Plot plot =
        new Plot(
            Axis.columns(techniques).titled("Rule"),
            Axis.rows(configs.stream().map(ConfigResults::label).toList()));
    Shading shading = Shading.of(DoubleStream.of(counts));
    for (int row = 0; row < configs.size(); row++) {
      for (int column = 0; column < techniques.size(); column++) {
        Long count = configs.get(row).cuts().get(techniques.get(column));
        if (count != null) {
          shading.fill(plot, column, row, count.doubleValue(), measure.format(count.doubleValue()));
        }
      }
    }
    List<String> notes =
        List.of(
            "Branches cut over all instances, in the first repeat; darker is more. Blank: the config lacks the rule.",
            "A count is not a worth: one cut near the root can save more than many near the leaves. Stopped runs count as far as they got.");
    Remarks tallies = Remarks.plain("Instances", configs.stream().map(Labels::tally).toList());
    return Map.of(
        "",
        new Figure(
            summary.suite().name() + ": cuts by rule", notes, plot, List.of(tallies), List.of()));
  }
}
