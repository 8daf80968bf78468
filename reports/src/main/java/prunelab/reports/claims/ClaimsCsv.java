package prunelab.reports.claims;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import prunelab.reports.folder.Csv;
import prunelab.reports.study.SpeedupCells;

/** {@code claims.csv}: a row for each claim, with the finding that is its verdict. */
public final class ClaimsCsv {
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
          "detail");

  private ClaimsCsv() {}

  public static byte[] of(List<Judgement> judgements) throws IOException {
    List<@Nullable Object[]> rows = new ArrayList<>();
    judgements.forEach(judgement -> rows.add(row(judgement)));
    return Csv.table(HEADER, rows);
  }

  private static @Nullable Object[] row(Judgement judgement) {
    Finding finding = judgement.main();
    SpeedupCells ours = SpeedupCells.of(finding.speedup());
    return new @Nullable Object[] {
      judgement.claim().id(),
      judgement.claim().posted(),
      ours.factor(),
      ours.low(),
      ours.high(),
      finding.verdict().id(),
      finding.test().metric().toLowerCase(Locale.ROOT).replace('_', '-'),
      ours.bound(),
      SpeedupCells.of(finding.nodes()).factor(),
      finding.speedup() == null ? null : finding.noise(),
      finding.detail()
    };
  }
}
