package prunelab.reports.claims;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import prunelab.reports.folder.Claim;
import prunelab.reports.stats.Speedup;
import prunelab.reports.stats.TimeCaveats;
import prunelab.reports.study.TextTable;

/** The text that ends a test of claims: a line for each, and a tally by kind. */
final class ClaimsTable {
  private ClaimsTable() {}

  static String of(List<Judgement> judgements) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("claim", "solved", "claimed", "ours", "99% interval", "verdict"));
    judgements.forEach(
        judgement ->
            rows.add(
                List.of(
                    judgement.label(),
                    TextTable.ascii(judgement.main().solved()),
                    judgement.posted(),
                    judgement.measured(),
                    judgement.intervalInWords(),
                    judgement.verdict().id())));
    List<String> lines = new ArrayList<>(TextTable.align(rows).lines().toList());
    for (int i = 0; i < judgements.size(); i++) {
      String remark = judgements.get(i).remark();
      lines.set(i + 1, lines.get(i + 1) + (remark.isEmpty() ? "" : ", " + remark));
    }
    return TextTable.lines(lines)
        + TextTable.lines(
            Speedup.notes(
                judgements.stream()
                    .flatMap(judgement -> Stream.ofNullable(judgement.main().speedup()))
                    .toList()))
        + TextTable.lines(notes(judgements));
  }

  /** What stands under the table. */
  static List<String> notes(List<Judgement> judgements) {
    List<String> lines = new ArrayList<>(tallies(judgements));
    lines.addAll(
        TimeCaveats.ofSpeedups(
            judgements.stream()
                .flatMap(judgement -> Stream.ofNullable(judgement.main().speedup()))
                .toList()));
    lines.addAll(warnings(judgements));
    judgements.forEach(
        judgement ->
            judgement
                .estimated()
                .ifPresent(
                    gain ->
                        lines.add(
                            judgement.label()
                                + ": with estimates for the stopped runs, "
                                + gain.inWords()
                                + " in nodes ("
                                + TextTable.interval(gain)
                                + ").")));
    return lines;
  }

  /** A sentence for each kind, such as {@code Claims with a figure: 3 reproduced, 1 weaker.} */
  static List<String> tallies(List<Judgement> judgements) {
    Map<Claim.Kind, Map<Verdict, Integer>> counts = new EnumMap<>(Claim.Kind.class);
    judgements.forEach(
        judgement ->
            counts
                .computeIfAbsent(judgement.claim().kind(), first -> new EnumMap<>(Verdict.class))
                .merge(judgement.verdict(), 1, Integer::sum));
    List<String> sentences = new ArrayList<>();
    counts.forEach(
        (kind, verdicts) -> {
          String tally =
              verdicts.entrySet().stream()
                  .map(count -> count.getValue() + " " + count.getKey().id())
                  .collect(joining(", "));
          sentences.add(
              switch (kind) {
                case FIGURE -> "Claims with a figure: " + tally + ".";
                case STATED -> "Stated without a figure: " + tally + ".";
                case IMPLIED -> "Only implied: " + tally + ".";
                case CONTROL -> "Controls, which test us: " + verdicts.get(Verdict.CONTROL) + ".";
              });
        });
    return sentences;
  }

  static List<String> warnings(List<Judgement> judgements) {
    return judgements.stream()
        .filter(judgement -> !judgement.warning().isEmpty())
        .map(judgement -> judgement.claim().id() + ": " + judgement.warning())
        .toList();
  }
}
