package prunelab.reports.sweep;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import prunelab.reports.drawing.Axis;
import prunelab.reports.drawing.Figure;
import prunelab.reports.drawing.Palette;
import prunelab.reports.drawing.Plot;
import prunelab.reports.drawing.Shading;
import prunelab.reports.folder.Origin;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.CostSample;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Outcome;
import prunelab.reports.model.Statistic;
import prunelab.reports.model.SuiteResults;
import prunelab.reports.stats.Ratio;

/** A config's cost over two things that vary within a family: its size, or its parameters. */
final class Heat implements ChartKind {

  private static final int MOST_VALUES = 12;

  private record Place(int column, int row) {}

  @Override
  public String id() {
    return "heat";
  }

  @Override
  public boolean needsFairSample() {
    return true;
  }

  @Override
  public Map<String, Figure> draw(Summary summary, Measure measure, Palette palette) {

    Map<String, Figure> figures = new LinkedHashMap<>();
    ChartKind.challenger(summary)
        .ifPresent(config -> figures.putAll(byFamily(summary.suite(), config.name(), measure)));
    // With several families, the challenger's charts are enough.
    if (figures.size() < 2) {
      figures.putAll(byFamily(summary.suite(), summary.baseline().name(), measure));
    }
    return figures;
  }

  private static Map<String, Figure> byFamily(SuiteResults suite, String name, Measure measure) {
    Map<String, Figure> figures = new LinkedHashMap<>();
    Ratio ratio = Ratio.of(measure, suite);
    String title =
        suite.name() + ": " + measure.label() + " of " + suite.config(name).orElseThrow().label();
    suite
        .split(Origin::family)
        .forEach(
            (family, part) ->
                part.config(name)
                    .flatMap(
                        config ->
                            figure(family.isEmpty() ? title : title + ", " + family, config, ratio))
                    .ifPresent(figure -> figures.put((name + " " + family).strip(), figure)));
    return figures;
  }

  private static Optional<Figure> figure(String title, ConfigResults config, Ratio ratio) {
    Measure measure = ratio.measure();
    List<Dimension> varying =
        Dimension.varying(config.outcomes().stream().map(Outcome::origin).toList());
    if (varying.size() < 2) {
      return Optional.empty();
    }
    Dimension across = varying.get(0).thinned(MOST_VALUES);
    Dimension down = varying.get(1).thinned(MOST_VALUES);
    Map<Place, Statistic> means = means(config, ratio, across, down);
    if (means.isEmpty()) {
      return Optional.empty();
    }
    Plot plot =
        new Plot(
            Axis.columns(across.values()).titled(across.name()),
            Axis.rows(down.values()).titled(down.name()));
    Shading shading = Shading.of(means.values().stream().mapToDouble(Statistic::value));
    means.forEach(
        (place, mean) ->
            shading.fill(plot, place.column(), place.row(), mean.value(), mean.format(measure)));

    List<String> notes = new ArrayList<>();
    notes.add(
        "Each cell is the geometric mean over its instances. Darker is more, on this chart's own log scale.");
    if (means.values().stream().anyMatch(Statistic::lowerBound)) {
      notes.add("≥ marks a cell in which a limit stopped runs, so the true mean is at least this.");
    }
    if (varying.size() > 2) {
      notes.add(
          "Pooled over "
              + varying.stream().skip(2).map(Dimension::name).collect(Collectors.joining(", "))
              + ".");
    }
    if (varying.get(0).values().size() > MOST_VALUES) {
      notes.add("An axis shows at most " + MOST_VALUES + " of its values, evenly spaced.");
    }
    return Optional.of(new Figure(title, notes, plot));
  }

  private static Map<Place, Statistic> means(
      ConfigResults config, Ratio ratio, Dimension across, Dimension down) {
    Map<Dimension.Setting, Place> places = new HashMap<>();
    Map<Place, List<Outcome>> cells = new LinkedHashMap<>();
    for (Outcome outcome : config.outcomes()) {
      Place place =
          places.computeIfAbsent(
              Dimension.Setting.of(outcome.origin()),
              setting -> new Place(across.indexOf(setting), down.indexOf(setting)));
      if (place.column() >= 0 && place.row() >= 0) {
        cells.computeIfAbsent(place, first -> new ArrayList<>()).add(outcome);
      }
    }
    Map<Place, Statistic> means = new LinkedHashMap<>();
    cells.forEach(
        (place, outcomes) ->
            CostSample.of(outcomes, ratio.measure())
                .geometricMean(ratio::positive)
                .ifPresent(mean -> means.put(place, mean)));
    return means;
  }
}
