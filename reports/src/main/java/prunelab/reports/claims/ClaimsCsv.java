package prunelab.reports.claims;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prunelab.reports.folder.Csv;
import prunelab.reports.study.SpeedupCells;

/** {@code claims.csv}: a row for each claim, with the finding that its verdict rests on. */
final class ClaimsCsv {
  private static final List<String> HEADER =
      List.of(
          "claim",
          "posted",
          "measured",
          "low",
          "high",
          "verdict",
          "metric",
          "bound",
          "nodes_speedup",
          "noise_band",
          "detail",
          "kind",
          "rule",
          "remark",
          "estimated_nodes_speedup",
          "estimated_low",
          "estimated_high",
          "estimated_bound");

  private ClaimsCsv() {}

  static byte[] of(List<Judgement> judgements) throws IOException {
    List<@Nullable Object[]> rows = new ArrayList<>();
    judgements.forEach(judgement -> rows.add(row(judgement)));
    return Csv.table(HEADER, rows);
  }

  private static @Nullable Object[] row(Judgement judgement) {
    Finding finding = judgement.main();
    Stall stall = judgement.stall();
    SpeedupCells ours =
        stall == null
            ? SpeedupCells.of(finding.speedup())
            : new SpeedupCells(
                stall.above().value(),
                stall.above().interval().low(),
                stall.above().interval().high(),
                null,
                null,
                null);
    SpeedupCells estimated = SpeedupCells.of(judgement.estimated().orElse(null));
    return new @Nullable Object[] {
      judgement.claim().id(),
      judgement.claim().posted(),
      ours.factor(),
      ours.low(),
      ours.high(),
      judgement.verdict().id(),
      finding.test().metric().toLowerCase(Locale.ROOT).replace('_', '-'),
      ours.bound(),
      SpeedupCells.of(finding.nodes()).factor(),
      finding.speedup() == null ? null : Verdict.BAND,
      Stream.of(finding.detail(), judgement.warning()).distinct().collect(joining(" ")).strip(),
      judgement.claim().kind().id(),
      judgement.rule(),
      judgement.remark(),
      estimated.factor(),
      estimated.low(),
      estimated.high(),
      estimated.bound()
    };
  }
}
