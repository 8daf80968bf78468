package prunelab.reports.sweep;

import java.util.List;
import java.util.Map;
import prunelab.reports.drawing.Figure;
import prunelab.reports.drawing.Palette;
import prunelab.reports.model.Measure;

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
    return SweptParam.draw(
        summary.suite(),
        param ->
            Trend.figure(
                    param.title(measure.id()),
                    param.part(),
                    param.axis(),
                    param.places(),
                    measure,
                    palette)
                .map(
                    figure ->
                        figure.withNotes(
                            List.of(
                                "A point stands for "
                                    + param.instancesOfAPoint()
                                    + ". The values are drawn evenly spaced."))));
  }
}
