package prunelab.reports.sweep;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import prunelab.reports.drawing.Axis;
import prunelab.reports.drawing.Figure;
import prunelab.reports.drawing.Palette;
import prunelab.reports.folder.Origin;
import prunelab.reports.model.Measure;
import prunelab.reports.model.SuiteResults;

/** The cost against the size: a chart for each family. */
record Scaling(Predicate<SizeSeries> wanted) implements ChartKind {
  @Override
  public String id() {
    return "scaling";
  }

  @Override
  public boolean needsFairSample() {
    return true;
  }

  @Override
  public Map<String, Figure> draw(Summary summary, Measure measure, Palette palette) {
    List<SizeSeries> all = SizeSeries.of(summary.suite());
    Map<String, Figure> figures = new LinkedHashMap<>();
    for (SizeSeries series : all.stream().filter(wanted).toList()) {
      SuiteResults part = series.part();
      Trend.figure(
              part.name()
                  + ": "
                  + measure.id()
                  + " by size"
                  + (series.name().isEmpty() ? "" : ", " + series.name()),
              part,
              Axis.sizes(
                  "Size", series.counts().keySet().stream().mapToInt(Integer::intValue).toArray()),
              Origin::size,
              measure,
              palette)
          .map(
              figure ->
                  figure.withNotes(
                      part.origins().stream().map(Origin::params).distinct().count() > 1
                          ? List.of(
                              "The instances of all the family's parameter values are pooled.")
                          : List.of()))
          .ifPresent(figure -> figures.put(all.size() > 1 ? series.name() : "", figure));
    }
    return figures;
  }
}
