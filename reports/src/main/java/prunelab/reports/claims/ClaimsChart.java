package prunelab.reports.claims;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import prunelab.reports.drawing.Dot;
import prunelab.reports.drawing.Figure;
import prunelab.reports.drawing.IntervalPlot;
import prunelab.reports.drawing.Palette;
import prunelab.reports.drawing.Remarks;
import prunelab.reports.drawing.ShapeMarker;
import prunelab.reports.drawing.Text;
import prunelab.reports.stats.Interval;
import prunelab.reports.stats.Speedup;

/** What the posts claim against what we measure, a row for each claim. */
final class ClaimsChart {

  private static final Color POSTED = new Color(0xE69F00);

  private ClaimsChart() {}

  static Figure draw(List<Judgement> judgements) {
    List<Finding> findings = judgements.stream().map(Judgement::main).toList();
    List<String> notes = new ArrayList<>();
    notes.add(
        "Right of the line at 1x, the change helps. A row has no diamond where the post gives no factor.");
    notes.addAll(
        Dot.explain(
            findings.stream().flatMap(finding -> speedup(finding).stream()).toList(),
            Interval.NEEDS));
    return new Figure(
        "What the posts claim, and what we measure",
        notes,
        IntervalPlot.ofFactors(
            "Gain from the change", judgements.stream().map(ClaimsChart::line).toList()),
        List.of(
            Remarks.plain("Claimed", judgements.stream().map(Judgement::posted).toList()),
            Remarks.plain(
                "Measured",
                findings.stream()
                    .map(finding -> speedup(finding).map(Speedup::format).orElse("no factor"))
                    .toList()),
            new Remarks(
                "Verdict", findings.stream().map(finding -> verdict(finding.verdict())).toList())),
        List.of(
            new Figure.Key("Claimed by the post", POSTED, ShapeMarker.DIAMOND),
            new Figure.Key("Measured, with its 95% interval", Palette.BLUE, ShapeMarker.DOT)));
  }

  private static IntervalPlot.Line line(Judgement judgement) {
    List<Dot> dots = new ArrayList<>();
    Double posted = judgement.claim().posted();
    if (posted != null) {
      dots.add(Dot.bare(posted, POSTED, ShapeMarker.DIAMOND));
    }
    speedup(judgement.main()).ifPresent(ours -> dots.add(Dot.of(ours, Palette.BLUE)));
    return new IntervalPlot.Line(judgement.claim().id(), dots);
  }

  private static Optional<Speedup> speedup(Finding finding) {
    return Optional.ofNullable(finding.speedup());
  }

  private static Text verdict(Verdict verdict) {
    Color colour =
        switch (verdict) {
          case REPRODUCED, STRONGER -> Palette.BLUE;
          case WEAKER -> Text.INK;
          case NO_EFFECT, CONTRADICTED -> Palette.VERMILION;
          case INCONCLUSIVE -> Color.GRAY;
        };
    return new Text(verdict.id().replace('-', ' '), Text.BOLD, colour);
  }
}
