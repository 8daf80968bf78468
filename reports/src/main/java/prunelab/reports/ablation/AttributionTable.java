package prunelab.reports.ablation;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prunelab.reports.folder.Csv;
import prunelab.reports.study.SpeedupCells;
import prunelab.reports.study.TextTable;

/** An ablation's result, as {@code attribution.csv} and for the terminal. */
public final class AttributionTable {
  private AttributionTable() {}

  public static byte[] csv(Attribution attribution) throws IOException {
    return Csv.table(
        List.of("technique", "factor", "low", "high", "bound", "alone", "in_posts_order", "last"),
        attribution.credits().stream().map(AttributionTable::cells).toList());
  }

  private static @Nullable Object[] cells(Attribution.Credit credit) {
    SpeedupCells share = SpeedupCells.of(credit.share());
    return new @Nullable Object[] {
      credit.technique(),
      share.factor(),
      share.low(),
      share.high(),
      share.bound(),
      credit.alone().factor(),
      credit.inPostsOrder().factor(),
      credit.last().factor()
    };
  }

  public static String text(Attribution attribution) {
    List<List<String>> rows =
        new ArrayList<>(
            List.of(
                List.of(
                    "technique", "share", "95% interval", "alone", "post's order", "added last")));
    attribution
        .credits()
        .forEach(
            credit ->
                rows.add(
                    List.of(
                        credit.technique(),
                        credit.share().format(),
                        TextTable.interval(credit.share()),
                        credit.alone().format(),
                        credit.inPostsOrder().format(),
                        credit.last().format())));
    return TextTable.align(rows) + String.join("\n", attribution.sentences()) + "\n";
  }
}
