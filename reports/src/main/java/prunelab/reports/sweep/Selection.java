package prunelab.reports.sweep;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import prunelab.reports.drawing.Chart;
import prunelab.reports.drawing.Figure;
import prunelab.reports.drawing.Palette;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Measure;
import prunelab.reports.model.SuiteResults;
import prunelab.reports.stats.TimeCaveats;
import prunelab.reports.study.Analysis;

/** Chooses the charts of a report. */
final class Selection {
  /** The kinds that show a suite, the most telling first. */
  private static final List<ChartKind> KINDS =
      List.of(
          new ValueCurve(),
          new Speedups(true),
          new Scaling(series -> true),
          new Speedups(false),
          new Ladder(),
          new ParamCost(),
          new AnswerShares(),
          new Heat(),
          new Cactus(),
          new Profile(),
          new Scatter(),
          new Cuts());

  // A run of claims has many suites, so each gets few charts.
  private static final List<ChartKind> FOR_CLAIMS =
      List.of(new Ladder(), new Scaling(SizeSeries::isAmple), new ParamCost(), new AnswerShares());

  /** Each input file is a family, so there can be any number. */
  private static final int MOST_VARIANTS = 8;

  private Selection() {}

  /** In the order of the page. */
  static List<Chart> of(Analysis analysis, List<Summary> summaries, boolean few) {
    return summaries.stream().flatMap(summary -> ofSuite(analysis, summary, few).stream()).toList();
  }

  private static List<Chart> ofSuite(Analysis analysis, Summary summary, boolean few) {
    SuiteResults suite = summary.suite();
    List<ChartKind> kinds = few ? FOR_CLAIMS : KINDS;
    List<Measure> measures =
        few && suite.measures().contains(Measure.TIME) ? List.of(Measure.TIME) : suite.measures();
    if (!InstanceDraw.isFair(summary)) {
      kinds = kinds.stream().filter(kind -> !kind.needsFairSample()).toList();
    }
    Palette palette = new Palette(suite.configs().stream().map(ConfigResults::name).toList());
    List<String> caveats = TimeCaveats.ofConfigs(suite.configs());
    String prefix = analysis.results().suites().size() > 1 ? suite.name() : "";
    List<Chart> charts = new ArrayList<>();
    for (ChartKind kind : kinds) {
      for (Measure measure : kind.showsCost() ? measures : measures.stream().limit(1).toList()) {
        if (kind.ranksByCost() && summary.basis(measure).ratio().higherIsBetter()) {
          continue;
        }
        for (var variant : bounded(kind.draw(summary, measure, palette)).entrySet()) {
          List<String> name =
              List.of(prefix, kind.id(), kind.showsCost() ? measure.id() : "", variant.getKey());
          Figure figure =
              variant
                  .getValue()
                  .withNotes(measure.isTime() && kind.showsCost() ? caveats : List.of());
          charts.add(new Chart(suite.name(), kind.id(), name, figure));
        }
      }
    }
    return charts;
  }

  /** The first few variants of a chart, which say so if others are left out. */
  private static Map<String, Figure> bounded(Map<String, Figure> variants) {
    if (variants.size() <= MOST_VARIANTS) {
      return variants;
    }
    String note =
        "Only the first "
            + MOST_VARIANTS
            + " of "
            + variants.size()
            + " such charts are drawn. To see another family's, sweep it apart.";
    Map<String, Figure> first = new LinkedHashMap<>();
    variants.entrySet().stream()
        .limit(MOST_VARIANTS)
        .forEach(
            variant -> first.put(variant.getKey(), variant.getValue().withNotes(List.of(note))));
    return first;
  }
}
