package prunelab.reports.ablation;

import java.awt.Color;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.knowm.xchart.style.markers.SeriesMarkers;
import prunelab.reports.drawing.Axis;
import prunelab.reports.drawing.Dot;
import prunelab.reports.drawing.Figure;
import prunelab.reports.drawing.IntervalPlot;
import prunelab.reports.drawing.Palette;
import prunelab.reports.drawing.Plot;
import prunelab.reports.drawing.Remarks;
import prunelab.reports.drawing.ShapeMarker;
import prunelab.reports.drawing.Text;
import prunelab.reports.text.Factors;

/** Each technique's credit, and the pairs that help or replace each other. */
final class AblationCharts {
  private static final Color ALONE = new Color(0x009E73);
  private static final Color IN_ORDER = new Color(0xE69F00);

  private AblationCharts() {}

  static Figure credits(Attribution attribution) {
    List<Attribution.Credit> credits = attribution.credits();
    List<IntervalPlot.Line> lines =
        credits.stream()
            .map(
                credit ->
                    new IntervalPlot.Line(
                        credit.technique(),
                        List.of(
                            Dot.bare(credit.alone().factor(), ALONE, ShapeMarker.RING),
                            Dot.bare(credit.inPostsOrder().factor(), IN_ORDER, ShapeMarker.DIAMOND),
                            Dot.bare(
                                credit.last().factor(), Palette.VERMILION, SeriesMarkers.CROSS),
                            Dot.of(credit.share(), Palette.BLUE))))
            .toList();
    List<String> notes =
        new ArrayList<>(
            List.of(
                "A share is the mean gain over all orders in which the techniques could be added. One that only makes nodes cheaper gets 1x."));
    notes.addAll(
        Dot.explain(
            credits.stream().map(Attribution.Credit::share).toList(),
            "An interval needs two instances, or where orders are sampled, two orders."));
    return new Figure(
        "Fair credit for the "
            + attribution.total().format()
            + " from "
            + attribution.ablation().from()
            + " to "
            + attribution.ablation().to(),
        notes,
        IntervalPlot.ofFactors("Speed-up in nodes", lines),
        List.of(
            Remarks.plain(
                "Share", credits.stream().map(credit -> credit.share().format()).toList())),
        List.of(
            new Figure.Key("Share, with its 95% interval", Palette.BLUE, ShapeMarker.DOT),
            new Figure.Key("Alone", ALONE, ShapeMarker.RING),
            new Figure.Key("In the post's order", IN_ORDER, ShapeMarker.DIAMOND),
            new Figure.Key("Added last", Palette.VERMILION, SeriesMarkers.CROSS)));
  }

  static Figure pairs(Attribution attribution) {
    List<String> names = attribution.credits().stream().map(Attribution.Credit::technique).toList();
    double[][] synergy = attribution.synergy();
    double strongest =
        Arrays.stream(synergy)
            .flatMapToDouble(Arrays::stream)
            .filter(Double::isFinite)
            .map(factor -> Math.abs(Math.log(factor)))
            .reduce(Math.log(1.5), Math::max);
    Plot plot = new Plot(Axis.columns(names), Axis.rows(names));
    for (int row = 0; row < names.size(); row++) {
      for (int column = 0; column < names.size(); column++) {
        double factor = synergy[row][column];
        if (Double.isFinite(factor)) {
          Color hue = factor > 1 ? Palette.BLUE : Palette.VERMILION;
          int alpha = (int) (8 + 180 * Math.abs(Math.log(factor)) / strongest);
          plot.cell(
              column,
              row,
              new Color(hue.getRed(), hue.getGreen(), hue.getBlue(), alpha),
              Text.label(Factors.format(factor)));
        }
      }
    }
    List<String> notes =
        new ArrayList<>(
            List.of(
                "A cell is how many times more one technique is worth, in nodes, when the other is there too.",
                "Blue, over 1x: they help each other. Orange, under 1x: they replace each other. Blank: one requires the other."));
    if (attribution.limited() > 0) {
      notes.add("A limit stopped some runs, so these figures rest on bounds.");
    }
    return new Figure("Pairs of techniques that help or replace each other", notes, plot);
  }
}
