package prunelab.reports.claims;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import prunelab.reports.page.Cell;
import prunelab.reports.page.Columns;
import prunelab.reports.page.Exhibit;
import prunelab.reports.page.Table;
import prunelab.reports.stats.Speedup;
import prunelab.reports.stats.TimeCaveats;
import prunelab.reports.text.Factors;

/**
 * The verdicts, and {@code claims.csv}: a row for each claim, with the finding that its verdict
 * rests on.
 */
final class ClaimsTable {
  private ClaimsTable() {}

  /** A claim's card is known by its position, since an id may be any text. */
  static String anchor(Judgement judgement, List<Judgement> all) {
    return "claim-" + (all.indexOf(judgement) + 1);
  }

  static Columns<Judgement> columns(List<Judgement> all) {
    Columns<Judgement> columns =
        new Columns<Judgement>()
            .words(
                "Claim",
                each ->
                    Cell.link(each.claim().id(), anchor(each, all))
                        .withAside(each.claim().id().endsWith(each.rule()) ? "" : each.rule()))
            .save("claim", each -> each.claim().id())
            .words(
                "Verdict",
                each ->
                    Cell.link(each.verdict().id(), "")
                        .remarked(each.remark())
                        .styled("verdict " + each.verdict().id()))
            .number("We measure", Judgement::measured)
            .number(
                "Claimed",
                each ->
                    Cell.of(each.claim().posted(), Factors::format)
                        .withText(each.posted())
                        .withAside(each.claim().directionOnly() ? "direction" : ""))
            .save("posted", each -> each.claim().posted())
            .number(
                "Solved",
                "before → after",
                Table.Room.NEVER,
                each -> Cell.numberLabel(each.main().solved(), ""))
            .number("In nodes", "", Table.Room.NEVER, each -> Cell.of(each.main().nodes()));
    List<String> names = List.of("measured", "low", "high");
    names.forEach(
        name ->
            columns.save(
                name,
                each ->
                    each.figures().stream().skip(names.indexOf(name)).findFirst().orElse(null)));
    return columns
        .save("verdict", each -> each.verdict().id())
        .save(
            "metric",
            each -> each.main().test().metric().toLowerCase(Locale.ROOT).replace('_', '-'))
        .save(
            "bound",
            each ->
                Optional.ofNullable(each.main().speedup())
                    .map(ours -> ours.bound().id())
                    .orElse(null))
        .save(each -> each.main().nodes(), "nodes_speedup")
        .save("noise_band", each -> each.main().speedup() == null ? null : Verdict.BAND)
        .save("detail", Judgement::detail)
        .save("kind", each -> each.claim().kind().id())
        .save("rule", Judgement::rule)
        .save("remark", Judgement::remark)
        .save(
            each -> each.estimated().orElse(null),
            "estimated_nodes_speedup",
            "estimated_low",
            "estimated_high",
            "estimated_bound");
  }

  static Exhibit of(List<Judgement> judgements) {
    List<Speedup> shown =
        judgements.stream()
            .flatMap(judgement -> Stream.ofNullable(judgement.main().speedup()))
            .toList();
    List<String> notes =
        new ArrayList<>(
            List.of(
                "2x is twice as fast, and within 5% of 1x counts as no change. Brackets hold 99% intervals."));
    judgements.stream()
        .map(Judgement::verdict)
        .filter(verdict -> verdict != Verdict.REPRODUCED)
        .distinct()
        .sorted()
        .forEach(verdict -> notes.add(verdict.id() + ": " + verdict.meaning()));
    if (judgements.stream().anyMatch(judgement -> judgement.claim().directionOnly())) {
      notes.add("direction: Only that is tested, as our choice of tests would set the figure.");
    }
    notes.addAll(Speedup.notes(shown));
    notes.addAll(TimeCaveats.ofSpeedups(shown));
    judgements.stream()
        .filter(judgement -> !judgement.warning().isEmpty())
        .forEach(judgement -> notes.add(judgement.claim().id() + ": " + judgement.warning()));
    return new Exhibit(columns(judgements).table("The verdicts", judgements), notes);
  }
}
