package prunelab.reports.sweep;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import prunelab.reports.drawing.Axis;
import prunelab.reports.drawing.EvenPicks;
import prunelab.reports.drawing.Figure;
import prunelab.reports.drawing.Palette;
import prunelab.reports.drawing.Plot;
import prunelab.reports.drawing.Plot.Point;
import prunelab.reports.folder.Origin;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Measure;
import prunelab.reports.model.SuiteResults;
import prunelab.reports.stats.Ratio;
import prunelab.reports.text.Factors;

/** Dolan and Moré's performance profile: how often each config is within a factor of the best. */
final class Profile implements ChartKind {

  private static final int MOST_STEPS = 300;
  private static final int MOST_MARKS = 6;

  @Override
  public String id() {
    return "profile";
  }

  @Override
  public boolean ranksByCost() {
    return true;
  }

  @Override
  public Map<String, Figure> draw(Summary summary, Measure measure, Palette palette) {

    SuiteResults suite = summary.suite();
    List<Curve> curves = Curve.of(suite.configs(), measure);
    List<ConfigResults> configs = curves.stream().map(Curve::first).toList();
    int instances = suite.origins().size();
    if (configs.size() < 2 || instances < FEWEST_INSTANCES) {
      return Map.of();
    }
    List<double[]> ratios = ratios(configs, summary.basis(measure).ratio());
    OptionalDouble worst = ratios.stream().flatMapToDouble(DoubleStream::of).max();
    if (worst.isEmpty()) {
      return Map.of();
    }
    double end = Math.max(2, worst.getAsDouble());
    Plot plot =
        new Plot(
            Axis.snug(
                "Factor over the best config's " + measure.label() + " on the instance",
                1,
                end,
                Factors::brief),
            Axis.whole("Instances solved within the factor, % of " + instances, 0, 100));
    for (int i = 0; i < configs.size(); i++) {
      ConfigResults config = configs.get(i);
      Palette.Look look = palette.of(config.name());
      List<Point> corners = corners(ratios.get(i), instances);
      plot.line(stairs(corners, Math.pow(10, plot.x().max())), look.colour(), look.stroke());
      plot.marks(EvenPicks.of(corners, MOST_MARKS), look.colour(), look.marker());
      plot.key(Labels.key(curves.get(i), config.sample(measure)), look);
    }
    List<String> notes =
        List.of(
            "Higher is better. At 1x, a line shows how often the config is the best; at the far right, how much it solves.",
            "A run that a limit stopped never counts as solved.");
    return Map.of(
        "",
        new Figure(suite.name() + ": performance profile in " + measure.id(), notes, plot)
            .withNotes(Curve.notes(curves)));
  }

  /** For each config, its costs over the best cost of the instance, ascending: solved ones only. */
  static List<double[]> ratios(List<ConfigResults> configs, Ratio ratio) {
    Map<Origin, Double> best = new HashMap<>();
    configs.stream()
        .flatMap(config -> solved(config, ratio))
        .forEach(cost -> best.merge(cost.origin(), cost.value(), Math::min));
    return configs.stream()
        .map(
            config ->
                solved(config, ratio)
                    .mapToDouble(
                        cost -> cost.value() / best.getOrDefault(cost.origin(), cost.value()))
                    .sorted()
                    .toArray())
        .toList();
  }

  private record Solved(Origin origin, double value) {}

  private static Stream<Solved> solved(ConfigResults config, Ratio ratio) {
    return config.outcomes().stream()
        .filter(outcome -> outcome.ending() == Ending.SOLVED)
        .filter(outcome -> ratio.measure().of(outcome).isPresent())
        .map(
            outcome ->
                new Solved(
                    outcome.origin(), ratio.positive(ratio.measure().of(outcome).orElseThrow())));
  }

  /** The top of each step. Equal ratios make one step. */
  private static List<Point> corners(double[] ratios, int instances) {
    return EvenPicks.of(
        IntStream.range(0, ratios.length)
            .filter(i -> i + 1 == ratios.length || ratios[i] < ratios[i + 1])
            .mapToObj(i -> new Point(ratios[i], 100.0 * (i + 1) / instances))
            .toList(),
        MOST_STEPS);
  }

  private static List<Point> stairs(List<Point> corners, double end) {
    List<Point> stairs = new ArrayList<>();
    double share = 0;
    for (Point corner : corners) {
      stairs.add(new Point(corner.x(), share));
      stairs.add(corner);
      share = corner.y();
    }
    stairs.add(new Point(end, share));
    return stairs;
  }
}
