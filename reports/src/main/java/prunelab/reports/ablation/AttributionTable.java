package prunelab.reports.ablation;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prunelab.reports.folder.Csv;
import prunelab.reports.stats.Speedup;
import prunelab.reports.study.SpeedupCells;
import prunelab.reports.study.TextTable;

/** An ablation's shares, as CSV and for the terminal. */
final class AttributionTable {
  private static final List<String> COLUMNS =
      List.of(
          "technique",
          "factor",
          "low",
          "high",
          "bound",
          "alone",
          "in_posts_order",
          "last",
          "measure",
          "instances",
          "advice");

  private AttributionTable() {}

  static byte[] csv(Attribution attribution) throws IOException {
    return Csv.table(COLUMNS, rows(attribution, List.of(), Advice.of(attribution)));
  }

  static byte[] csv(Map<String, Attribution> families) throws IOException {
    return Csv.table(
        Stream.concat(Stream.of("family"), COLUMNS.stream().limit(COLUMNS.size() - 1)).toList(),
        families.entrySet().stream()
            .flatMap(
                family -> rows(family.getValue(), List.of(family.getKey()), List.of()).stream())
            .toList());
  }

  /** Advice is for the whole run, so a family has none. */
  private static List<@Nullable Object[]> rows(
      Attribution attribution, List<String> leading, List<Advice> advice) {
    List<@Nullable Object[]> rows = new ArrayList<>();
    for (Attribution.Credit credit : attribution.credits()) {
      SpeedupCells share = SpeedupCells.of(credit.share());
      List<@Nullable Object> cells = new ArrayList<>(leading);
      cells.add(credit.technique());
      cells.add(share.factor());
      cells.add(share.low());
      cells.add(share.high());
      cells.add(share.bound());
      Stream.of(credit.alone(), credit.inLadderOrder(), credit.last())
          .forEach(gain -> cells.add(SpeedupCells.of(gain).factor()));
      cells.add(attribution.costs().ratio().measure().id());
      cells.add(attribution.instances());
      if (!advice.isEmpty()) {
        cells.add(advice.get(rows.size()).kind().id());
      }
      rows.add(cells.toArray());
    }
    return rows;
  }

  static String text(Attribution attribution) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        List.of(
            "rule",
            "solved without -> with",
            "share in " + attribution.measure(),
            "95% interval",
            "alone",
            "in ladder order",
            "added last"));
    for (Attribution.Credit credit : attribution.credits()) {
      rows.add(
          List.of(
              credit.technique(),
              TextTable.ascii(attribution.solvedWithoutAndWith(rows.size() - 1)),
              credit.share().format(),
              TextTable.interval(credit.share()),
              credit.alone().format(),
              credit.inLadderOrder().format(),
              credit.last().format()));
    }
    return TextTable.align(rows) + TextTable.lines(Speedup.notes(attribution.speedups()));
  }

  /** Only the shares, with a column for each family. */
  static String text(Attribution whole, Map<String, Attribution> families) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(new ArrayList<>(List.of("share by family (instances)")));
    whole.credits().forEach(credit -> rows.add(new ArrayList<>(List.of(credit.technique()))));
    families.forEach(
        (family, part) -> {
          rows.get(0).add(family + " (" + part.instances() + ")");
          for (int player = 0; player < part.credits().size(); player++) {
            rows.get(player + 1).add(part.credits().get(player).share().format());
          }
        });
    return TextTable.align(rows);
  }
}
