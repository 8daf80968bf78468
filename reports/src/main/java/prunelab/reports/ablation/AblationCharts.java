package prunelab.reports.ablation;

import static java.util.stream.Collectors.joining;

import java.awt.Color;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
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
import prunelab.reports.page.Cell;
import prunelab.reports.text.Factors;
import prunelab.reports.text.Plural;

/** Each technique's credit, also by family, and the pairs that help or replace each other. */
final class AblationCharts {
  /** Colour stands for the technique, so the other figures of its row differ only in shape. */
  private static final Color ASIDE = new Color(0x8C8C8C);

  private AblationCharts() {}

  static Figure credits(Attribution attribution) {
    List<Attribution.Credit> credits =
        attribution.byWorth().stream().map(attribution.credits()::get).toList();
    List<IntervalPlot.Line> lines =
        credits.stream()
            .map(
                credit ->
                    new IntervalPlot.Line(
                        credit.technique(),
                        List.of(
                            Dot.bare(credit.inLadderOrder().factor(), ASIDE, ShapeMarker.DIAMOND),
                            Dot.bare(credit.alone().factor(), ASIDE, SeriesMarkers.SQUARE),
                            Dot.bare(credit.last().factor(), ASIDE, SeriesMarkers.CROSS),
                            share(credit))))
            .toList();
    return new Figure(
        "Fair credit from "
            + attribution.ablation().from()
            + " to "
            + attribution.ablation().to()
            + ": "
            + attribution.total().inWords()
            + " on "
            + Plural.of(attribution.instances(), "instance"),
        notes(attribution, credits),
        IntervalPlot.ofFactors("Speed-up in " + attribution.measure(), lines),
        remarks(credits),
        List.of(
            new Figure.Key("Share, with its 95% interval", Palette.BLUE, ShapeMarker.DOT),
            new Figure.Key("Added first", ASIDE, SeriesMarkers.SQUARE),
            new Figure.Key("In listed order", ASIDE, ShapeMarker.DIAMOND),
            new Figure.Key("Added last", ASIDE, SeriesMarkers.CROSS)));
  }

  static Figure byFamily(Attribution whole, Map<String, Attribution> families) {
    List<Attribution.Credit> credits = new ArrayList<>();
    List<IntervalPlot.Line> lines = new ArrayList<>();
    for (int player : whole.byWorth()) {
      for (Map.Entry<String, Attribution> family : families.entrySet()) {
        Attribution.Credit credit = family.getValue().credits().get(player);
        credits.add(credit);
        lines.add(
            new IntervalPlot.Line(
                credit.technique() + " on " + family.getKey(), List.of(share(credit))));
      }
    }
    String counts =
        families.entrySet().stream()
            .map(family -> family.getKey() + " " + family.getValue().instances())
            .collect(joining(", "));
    return new Figure(
            "Each rule’s share, by family",
            notes(whole, credits),
            IntervalPlot.ofFactors("Speed-up in " + whole.measure(), lines),
            remarks(credits),
            List.of())
        .withNotes(List.of("Instances: " + counts + "."));
  }

  private static Dot share(Attribution.Credit credit) {
    return Dot.of(credit.share(), Palette.BLUE);
  }

  private static List<Remarks> remarks(List<Attribution.Credit> credits) {
    return List.of(
        Remarks.plain(
            "Share", credits.stream().map(credit -> Cell.of(credit.share()).inOneLine()).toList()));
  }

  private static List<String> notes(Attribution attribution, List<Attribution.Credit> credits) {
    List<String> notes = new ArrayList<>();
    notes.add(
        AttributionTable.SHARE
            + (attribution.costs().ratio().measure().isTime()
                ? ""
                : " One that only makes nodes cheaper gets 1x."));
    notes.addAll(
        Dot.explain(
            credits.stream().map(Attribution.Credit::share).toList(),
            "A share without a bar differs on too few instances for an interval."));
    return notes;
  }

  static Figure pairs(Attribution attribution) {
    List<String> names = attribution.credits().stream().map(Attribution.Credit::technique).toList();
    double[][] synergy = new double[names.size()][names.size()];
    for (int row = 0; row < names.size(); row++) {
      int one = row;
      Arrays.setAll(synergy[row], other -> attribution.synergy(one, other));
    }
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
                "A cell is how many times more one rule is worth, in "
                    + attribution.measure()
                    + ", when the other is there too.",
                "Blue, over 1x: they help each other. Orange, under 1x: they replace each other. Blank: one requires the other."));
    if (attribution.costs().ratio().measure().isTime()) {
      notes.add("The cells have no intervals, and times vary: read nothing into those near 1x.");
    }
    if (attribution.costs().limited() > 0) {
      notes.add("A limit stopped some runs, so these are gains within the limit.");
    }
    return new Figure("Pairs of rules that help or replace each other", notes, plot);
  }
}
