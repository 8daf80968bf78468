package prunelab.reports.sweep;

import java.util.ArrayList;
import prunelab.reports.drawing.Figure;
import java.util.List;
import java.util.Map;
import prunelab.reports.model.Measure;
import java.util.Optional;
import prunelab.reports.drawing.Palette;
import prunelab.reports.drawing.Plot;
/** The cost against a swept parameter. */
final class ParamCost implements ChartKind {
  @Override
  public String id() {
    return "param";
  }

  @Override
  public boolean needsFairSample() {
    return true;
  }

  @Override
  public Map<String, Figure> draw(Summary summary, Measure measure, Palette palette) {
    return SweptParam.draw(summary.suite(), param -> figure(param, measure, palette));
  }

  private static Optional<Figure> figure(SweptParam param, Measure measure, Palette palette) {
    List<Trend> trends = Curve.of(param.part().configs(), measure).stream().map(curve -> Trend.of(curve, measure, param.places())).toList();
    if (trends.stream().allMatch(trend -> trend.steps().size() < 2)) {
      return Optional.empty();
    }
    Plot plot = new Plot(param.axis(), Trend.axis(trends, measure));
    Trend.featured(trends).forEach(trend -> trend.drawBand(plot, palette));
    trends.forEach(trend -> trend.drawLine(plot, palette, ""));
    List<String> notes = new ArrayList<>();
    notes.add("Each point is the median of " + param.instancesOfAPoint() + ". The values are drawn evenly spaced.");
    notes.addAll(Trend.notes(trends));
    return Optional.of(new Figure(param.title(measure.id()), notes, plot));
  }
}
