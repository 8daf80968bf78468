package prunelab.reports.sweep;

import java.awt.BasicStroke;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import prunelab.reports.drawing.Axis;
import prunelab.reports.drawing.Figure;
import prunelab.reports.drawing.Palette;
import prunelab.reports.drawing.Plot;
import prunelab.reports.drawing.Plot.Point;
import prunelab.reports.folder.Origin;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Measure;

/** The cost against the size, with its fitted growth: a chart for each family. */
final class Scaling implements ChartKind {
  private static final int FIT_SEGMENTS = 24;

  private final Predicate<SizeSeries> wanted;

  Scaling(Predicate<SizeSeries> wanted) {
    this.wanted = wanted;
  }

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
      figure(series, measure, palette)
          .ifPresent(figure -> figures.put(all.size() > 1 ? series.name() : "", figure));
    }
    return figures;
  }

  private static Optional<Figure> figure(SizeSeries series, Measure measure, Palette palette) {
    List<Trend> trends =
        Curve.of(series.part().configs(), measure).stream()
            .map(curve -> Trend.of(curve, measure, series.pools()::place))
            .toList();
    if (trends.stream().allMatch(trend -> trend.steps().size() < 2)) {
      return Optional.empty();
    }
    int[] sizes = series.counts().keySet().stream().mapToInt(Integer::intValue).toArray();
    Map<Trend, Trend> estimated = new LinkedHashMap<>();
    for (Trend trend : trends) {
      ConfigResults config = trend.curve().first();
      if (config.hasEstimates() && (measure.isTime() || measure.equals(Measure.NODES))) {
        estimated.put(
            trend,
            Trend.of(new Curve(List.of(config.withEstimates())), measure, series.pools()::place));
      }
    }
    Plot plot =
        new Plot(
            Axis.sizes("Size", sizes),
            Trend.axis(
                Stream.concat(trends.stream(), estimated.values().stream()).toList(), measure));
    estimated.forEach((measured, trend) -> trend.drawAsEstimate(plot, palette, measured));
    List<Trend> featured = Trend.featured(trends);
    featured.forEach(trend -> trend.drawBand(plot, palette));
    boolean fitted = false;
    for (Trend trend : trends) {
      Optional<GrowthFit> growth = series.growth(trend.curve().first(), measure);
      fitted |= growth.isPresent();
      if (featured.contains(trend)) {
        growth.ifPresent(
            fit -> plot.line(points(fit), trend.look(palette).colour(), new BasicStroke(1)));
      }
      trend.drawLine(
          plot,
          palette,
          growth.map(fit -> ": " + fit.formatFactor() + ", " + fit.formatInterval()).orElse(""));
    }
    String title =
        series.part().name()
            + ": "
            + measure.id()
            + " by size"
            + (series.name().isEmpty() ? "" : ", " + series.name());
    return Optional.of(
        new Figure(title, notes(series, trends, fitted), plot)
            .withNotes(
                estimated.isEmpty()
                    ? List.of()
                    : List.of(
                        "Rings on a thin dotted line are no measurements: there, each stopped run counts with its estimate.")));
  }

  private static List<String> notes(SizeSeries series, List<Trend> trends, boolean fitted) {
    List<String> notes = new ArrayList<>(List.of(series.pools().note()));
    if (series.part().origins().stream().map(Origin::params).distinct().count() > 1) {
      notes.add("The instances of all the family's parameter values are pooled.");
    }
    notes.addAll(Trend.notes(trends));
    if (fitted) {
      notes.add(
          "Thin lines fit the mean log cost over the sizes that they span. The legend gives the growth for each "
              + GrowthFit.unit(series.perDoubling())
              + " of size. Its 95% interval allows for stopped runs.");
    }
    return notes;
  }

  private static List<Point> points(GrowthFit fit) {
    return IntStream.rangeClosed(0, FIT_SEGMENTS)
        .mapToDouble(i -> fit.least() + (double) (fit.most() - fit.least()) * i / FIT_SEGMENTS)
        .mapToObj(size -> new Point(size, fit.costAt(size)))
        .toList();
  }
}
