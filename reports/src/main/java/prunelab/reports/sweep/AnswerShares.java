package prunelab.reports.sweep;

import java.util.ArrayList;
import prunelab.reports.drawing.Axis;
import java.util.Collections;
import prunelab.reports.drawing.Figure;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import prunelab.reports.model.Measure;
import java.util.Optional;
import prunelab.reports.folder.Origin;
import prunelab.reports.drawing.Palette;
import prunelab.reports.drawing.Plot;
import prunelab.reports.drawing.Plot.Point;
import java.util.SortedMap;
import java.util.function.ToDoubleFunction;
import java.util.TreeMap;
/** How often each answer occurs, against a swept parameter. */
final class AnswerShares implements ChartKind {
  private static final String UNKNOWN = "unsolved by all";

  @Override
  public String id() {
    return "answers";
  }

  @Override
  public boolean needsFairSample() {
    return true;
  }

  @Override
  public boolean showsCost() {
    return false;
  }

  @Override
  public Map<String, Figure> draw(Summary summary, Measure measure, Palette palette) {
    return SweptParam.draw(summary.suite(), AnswerShares::figure);
  }

  private static Optional<Figure> figure(SweptParam param) {
    Map<Origin, String> answers = new HashMap<>();
    param.part().configs().stream()
        .flatMap(config -> config.outcomes().stream())
        .forEach(outcome -> outcome.answer().ifPresent(answer -> answers.putIfAbsent(outcome.origin(), answer)));
    if (answers.isEmpty()) {
      return Optional.empty();
    }
    Map<String, String> groups = AnswerGroups.of(answers.values());
    List<Origin> origins = param.part().origins();
    ToDoubleFunction<Origin> places = param.places();
    SortedMap<Double, List<String>> byPlace = new TreeMap<>();
    for (Origin origin : origins) {
      byPlace.computeIfAbsent(places.applyAsDouble(origin), first -> new ArrayList<>()).add(groups.getOrDefault(answers.getOrDefault(origin, ""), UNKNOWN));
    }
    byPlace.remove(Double.NaN);
    List<String> legend = new ArrayList<>(groups.values().stream().distinct().toList());
    if (answers.size() < origins.size()) {
      legend.add(UNKNOWN);
    }
    Plot plot = new Plot(param.axis(), Axis.whole("Instances with the answer, %", 0, 100));
    for (int i = 0; i < legend.size(); i++) {
      drawShare(plot, legend.get(i), byPlace, Palette.ofRank(i + 1));
    }
    String note = "Each point is a share of " + param.instancesOfAPoint() + ". The values are drawn evenly spaced.";
    return Optional.of(new Figure(param.title("answers"), List.of(note), plot));
  }

  private static void drawShare(Plot plot, String group, SortedMap<Double, List<String>> byPlace, Palette.Look look) {
    List<Point> points = new ArrayList<>();
    byPlace.forEach((place, groups) -> points.add(new Point(place, 100.0 * Collections.frequency(groups, group) / groups.size())));
    plot.line(points, look.colour(), look.stroke());
    plot.marks(points, look.colour(), look.marker());
    plot.key(group, look);
  }
}
