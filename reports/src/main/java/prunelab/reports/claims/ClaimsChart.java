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
import prunelab.reports.stats.Speedup;

/** What is claimed against what we measure, a row for each claim. */
final class ClaimsChart {
  static final Color CLAIMED = new Color(0xE69F00);

  private ClaimsChart() {}

  static Figure draw(List<Judgement> judgements) {
    List<Speedup> speedups =
        judgements.stream().flatMap(judgement -> speedup(judgement).stream()).toList();
    List<String> notes = new ArrayList<>();
    notes.add(
        "Right of the line at 1x, the change helps. A row has no diamond where the claim has no figure.");
    notes.addAll(Dot.explain(speedups, "A figure without a bar has too few runs for an interval."));

    return new Figure(
        "What is claimed, and what we measure",
        notes,
        IntervalPlot.ofFactors(
            "Gain from the change", judgements.stream().map(ClaimsChart::line).toList()),
        List.of(
            Remarks.plain("Claimed", judgements.stream().map(Judgement::posted).toList()),
            Remarks.plain(
                "Measured",
                judgements.stream().map(judgement -> judgement.measured().text()).toList()),
            new Remarks(
                "Verdict",
                judgements.stream().map(judgement -> verdict(judgement.verdict())).toList()),
            new Remarks(
                "", judgements.stream().map(judgement -> Text.note(judgement.remark())).toList())),
        List.of(
            new Figure.Key("Claimed", CLAIMED, ShapeMarker.DIAMOND),
            new Figure.Key("Measured, with its 99% interval", Palette.BLUE, ShapeMarker.DOT)));
  }

  private static IntervalPlot.Line line(Judgement judgement) {
    List<Dot> dots = new ArrayList<>();
    Double posted = judgement.claim().posted();
    if (posted != null) {
      dots.add(Dot.bare(posted, CLAIMED, ShapeMarker.DIAMOND));
    }
    speedup(judgement).ifPresent(ours -> dots.add(Dot.of(ours, Palette.BLUE)));
    return new IntervalPlot.Line(judgement.label(), dots);
  }

  private static Optional<Speedup> speedup(Judgement judgement) {
    return Optional.ofNullable(judgement.main().speedup());
  }

  private static Text verdict(Verdict verdict) {
    Color colour =
        switch (verdict) {
          case REPRODUCED, STRONGER -> Palette.BLUE;
          case WEAKER -> Text.INK;
          case NO_EFFECT, CONTRADICTED -> Palette.VERMILION;
          case INCONCLUSIVE, CONTROL -> Color.GRAY;
        };
    return new Text(verdict.id().replace('-', ' '), Text.BOLD, colour);
  }
}
