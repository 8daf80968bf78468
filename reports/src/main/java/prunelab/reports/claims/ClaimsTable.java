package prunelab.reports.claims;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import prunelab.reports.stats.Speedup;
import prunelab.reports.stats.TimeCaveats;
import prunelab.reports.study.TextTable;

/** The text that ends a test of claims: a line for each, and a tally. */
public final class ClaimsTable {
  private ClaimsTable() {}

  public static String of(List<Judgement> judgements) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("claim", "post", "ours", "95% interval", "nodes", "verdict"));
    for (Judgement judgement : judgements) {
      Finding finding = judgement.main();
      rows.add(
          List.of(
              judgement.claim().id(),
              judgement.posted(),
              TextTable.factor(finding.speedup()),
              TextTable.interval(finding.speedup()),
              TextTable.factor(finding.nodes()),
              finding.verdict().id()));
    }
    List<Speedup> speedups =
        judgements.stream()
            .flatMap(judgement -> Stream.ofNullable(judgement.main().speedup()))
            .toList();
    return TextTable.align(rows)
        + TextTable.lines(TimeCaveats.ofSpeedups(speedups))
        + "Verdicts: "
        + tally(judgements)
        + ".\n";
  }

  /** Such as {@code 3 reproduced, 1 weaker}. */
  public static String tally(List<Judgement> judgements) {
    Map<Verdict, Integer> counts = new EnumMap<>(Verdict.class);
    judgements.forEach(judgement -> counts.merge(judgement.main().verdict(), 1, Integer::sum));
    return counts.entrySet().stream()
        .map(count -> count.getValue() + " " + count.getKey().id())
        .collect(joining(", "));
  }
}
