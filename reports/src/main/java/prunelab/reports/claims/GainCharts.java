package prunelab.reports.claims;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.knowm.xchart.style.lines.SeriesLines;
import org.knowm.xchart.style.markers.Marker;
import prunelab.reports.drawing.Axis;
import prunelab.reports.drawing.BoundMarker;
import prunelab.reports.drawing.Chart;
import prunelab.reports.drawing.EvenPicks;
import prunelab.reports.drawing.Figure;
import prunelab.reports.drawing.Palette;
import prunelab.reports.drawing.Plot;
import prunelab.reports.drawing.Plot.Point;
import prunelab.reports.drawing.ShapeMarker;
import prunelab.reports.folder.Claim;
import prunelab.reports.folder.Origin;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Measure;
import prunelab.reports.stats.Ratio;
import prunelab.reports.stats.RunPair;
import prunelab.reports.stats.Speedup;
import prunelab.reports.text.Factors;

/** How the gain behind a claim changes with the instance: with how hard it is, or how large. */
final class GainCharts {
  /** Gains under this would lie on one line beside the others. */
  private static final double LARGE_GAIN = 3;

  private static final int FEWEST_SIZES = 5;
  private static final int FEWEST_FOR_A_MEAN = 3;
  private static final int MOST_DOTS = 150;

  private GainCharts() {}

  /** For each problem with graded tests, the rules with large gains and those with small ones. */
  static List<Chart> byHardness(List<Judgement> judgements, ClaimRows rows) {
    Map<List<String>, List<Judgement>> groups = new LinkedHashMap<>();
    for (Judgement judgement : judgements) {
      Claim.Test test = judgement.main().test();
      Speedup gain = judgement.main().speedup();
      if (gain != null
          && judgement.techniques().size() == 1
          && rows.isGraded(test.suite())
          && test.metric().equals(Claim.Test.TIME)
          && !gainsByNodes(test, rows).isEmpty()) {
        groups
            .computeIfAbsent(
                List.of(
                    rows.plan().suite(test.suite()).orElseThrow().problem(),
                    "gains",
                    gain.factor() < LARGE_GAIN ? "small" : "large"),
                first -> new ArrayList<>())
            .add(judgement);
      }
    }
    return groups.entrySet().stream()
        .map(
            group ->
                new Chart(
                    "",
                    "gains",
                    group.getKey(),
                    byHardness(
                        group.getKey().get(0)
                            + ": the "
                            + group.getKey().get(2)
                            + " gains, against how hard the test is",
                        group.getValue(),
                        rows)))
        .toList();
  }

  private static Figure byHardness(String title, List<Judgement> judgements, ClaimRows rows) {
    Map<String, List<Point>> dots = new LinkedHashMap<>();
    judgements.forEach(
        judgement -> dots.put(judgement.rule(), gainsByNodes(judgement.main().test(), rows)));
    List<Point> all = dots.values().stream().flatMap(List::stream).toList();
    // A few outliers must not flatten the means.
    double[] gains = all.stream().mapToDouble(Point::y).sorted().toArray();
    Plot plot =
        new Plot(
            Axis.log(
                "Nodes without the rule",
                all.stream().mapToDouble(Point::x),
                Measure.NODES::format),
            Axis.snug(
                "Gain in time",
                Math.min(1, gains[gains.length / 100]),
                Math.max(1.1, gains[gains.length - 1 - gains.length / 100]),
                Factors::brief));
    dots.forEach(
        (rule, points) ->
            plot.marks(EvenPicks.of(points, MOST_DOTS), look(rule, dots).wash(), ShapeMarker.DOT));
    dots.forEach(
        (rule, points) -> {
          Palette.Look look = look(rule, dots);
          List<Point> means = meansByDecade(points);
          plot.line(means, look.colour(), look.stroke());
          plot.marks(means, look.colour(), look.marker());
          plot.key(rule, look);
        });
    return new Figure(
        title,
        List.of(
            "A faint dot is a test, and a line the geometric mean of each decade of nodes. Above 1x, the rule helps."),
        plot);
  }

  /** For each instance that has counts, and that either side finished: its gain in time. */
  private static List<Point> gainsByNodes(Claim.Test test, ClaimRows rows) {
    return pairs(test, rows, UnaryOperator.identity()).stream()
        .filter(pair -> pair.has(Measure.NODES))
        .map(
            pair ->
                new Point(
                    Math.max(1, Measure.NODES.of(pair.baseline()).orElseThrow()),
                    gain(pair, Measure.TIME)))
        .toList();
  }

  private static Palette.Look look(String rule, Map<String, ?> rules) {
    return new Palette(List.copyOf(rules.keySet())).of(rule);
  }

  /** For each claim that has a test over many sizes. */
  static List<Chart> bySize(List<Judgement> judgements, ClaimRows rows) {
    List<Chart> charts = new ArrayList<>();
    for (Judgement judgement : judgements) {
      Claim.Test main = judgement.main().test();
      judgement.claim().tests().stream()
          .filter(
              test ->
                  !rows.isGraded(test.suite())
                      && test.from().equals(main.from())
                      && test.to().equals(main.to())
                      && !main.from().equals(main.to()))
          .map(test -> test.as("", "", Claim.Test.NODES))
          .filter(
              test ->
                  pairs(test, rows, UnaryOperator.identity()).stream()
                          .filter(pair -> pair.has(Measure.NODES))
                          .map(pair -> pair.config().origin().size())
                          .distinct()
                          .count()
                      >= FEWEST_SIZES)
          .findFirst()
          .ifPresent(
              test ->
                  charts.add(
                      new Chart(
                          "",
                          "gains",
                          List.of(judgement.claim().id(), "gains"),
                          bySize(judgement.label() + ": the gain in nodes by size", test, rows))));
    }
    return charts;
  }

  private static Figure bySize(String title, Claim.Test test, ClaimRows rows) {
    Set<Origin> finished =
        pairs(test, rows, UnaryOperator.identity()).stream()
            .filter(GainCharts::isExact)
            .map(pair -> pair.config().origin())
            .collect(Collectors.toSet());
    Map<Marker, List<Point>> dots = new LinkedHashMap<>();
    for (RunPair pair : pairs(test, rows, ConfigResults::withEstimates)) {
      Marker marker =
          finished.contains(pair.config().origin())
              ? ShapeMarker.DOT
              : isExact(pair) ? ShapeMarker.RING : BoundMarker.UP;
      if (pair.has(Measure.NODES) && pair.config().ending() == Ending.SOLVED) {
        dots.computeIfAbsent(marker, first -> new ArrayList<>())
            .add(new Point(pair.config().origin().size(), gain(pair, Measure.NODES)));
      }
    }
    List<Point> all = dots.values().stream().flatMap(List::stream).toList();
    DoubleSummaryStatistics gains =
        DoubleStream.concat(DoubleStream.of(1), all.stream().mapToDouble(Point::y))
            .summaryStatistics();
    Plot plot =
        new Plot(
            Axis.whole("Size", 0, (long) all.stream().mapToDouble(Point::x).max().orElse(1)),
            Axis.snug("Gain in nodes", gains.getMin(), gains.getMax(), Factors::brief));
    dots.forEach(
        (marker, points) -> {
          plot.marks(EvenPicks.of(points, MOST_DOTS), Palette.BLUE, marker);
          plot.key(
              marker.equals(ShapeMarker.DOT)
                  ? "Counted"
                  : marker.equals(ShapeMarker.RING) ? "Estimated" : "At least",
              new Palette.Look(Palette.BLUE, marker, SeriesLines.NONE));
        });
    return new Figure(
        title,
        List.of(
            "Each mark is an instance: the nodes of the config "
                + test.from()
                + " over those of the config "
                + test.to()
                + "."),
        plot);
  }

  private static boolean isExact(RunPair pair) {
    return pair.baseline().ending() == Ending.SOLVED && pair.config().ending() == Ending.SOLVED;
  }

  private static List<RunPair> pairs(
      Claim.Test test, ClaimRows rows, UnaryOperator<ConfigResults> view) {
    return rows
        .whole(test, test.from())
        .flatMap(
            from ->
                rows.whole(test, test.to())
                    .map(to -> RunPair.all(view.apply(from), view.apply(to))))
        .orElse(List.of())
        .stream()
        .filter(pair -> !pair.bothStopped())
        .toList();
  }

  private static double gain(RunPair pair, Measure measure) {
    return Math.exp(pair.gain(Ratio.of(measure).shifted(0)).log());
  }

  private static List<Point> meansByDecade(List<Point> points) {
    return points.stream()
        .collect(
            groupingBy(
                point -> Math.floor(Math.log10(point.x())), TreeMap::new, Collectors.toList()))
        .values()
        .stream()
        .filter(some -> some.size() >= FEWEST_FOR_A_MEAN)
        .map(some -> new Point(geometricMean(some, Point::x), geometricMean(some, Point::y)))
        .toList();
  }

  private static double geometricMean(List<Point> points, ToDoubleFunction<Point> value) {
    return Math.exp(points.stream().mapToDouble(value).map(Math::log).average().orElseThrow());
  }
}
