package prunelab.reports.claims;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prunelab.reports.folder.Claim;
import prunelab.reports.page.Cell;
import prunelab.reports.page.Exhibit;
import prunelab.reports.page.Table;
import prunelab.reports.stats.Speedup;

/**
 * The claims on the page: the ladders, a table of verdicts, their legend, and a card for each
 * claim.
 */
record ClaimsSection(
    List<LadderResults> ladders, Table table, List<Verdict> legend, List<Card> cards) {
  /** One claim in full. Its table has the deciding finding, then those beside it. */
  record Card(String anchor, Judgement judgement, @Nullable Table table) {
    List<Cell> rules() {
      return judgement.techniques().stream().map(Cell::rule).toList();
    }
  }

  static ClaimsSection of(List<LadderResults> ladders, List<Judgement> judgements) {
    List<List<Cell>> rows = new ArrayList<>();
    List<Card> cards = new ArrayList<>();
    for (Judgement judgement : judgements) {
      // By position, since an id may be any text.
      String anchor = "claim-" + (cards.size() + 1);
      Verdict verdict = judgement.verdict();
      Double posted = judgement.claim().posted();
      rows.add(
          List.of(
              new Cell(judgement.claim().id(), judgement.rule(), "", "name", anchor),
              Cell.numberLabel(judgement.main().solved(), ""),
              posted == null
                  ? Cell.numberLabel(judgement.posted(), "")
                  : Cell.number(judgement.posted(), "", posted),
              judgement.stall() == null
                  ? Cell.of(judgement.main().speedup())
                  : Cell.numberLabel(judgement.measured(), judgement.intervalInWords()),
              Cell.of(judgement.main().nodes()),
              new Cell(verdict.id(), judgement.remark(), "", "verdict " + verdict.id(), "")));
      cards.add(
          new Card(
              anchor, judgement, judgement.main().speedup() == null ? null : findings(judgement)));
    }
    List<Cell> headings =
        List.of(
            Cell.words("Claim", "and its rule"),
            Cell.numberLabel("Solved", "before → after"),
            Cell.numberLabel("Claimed", ""),
            Cell.numberLabel("Ours", "99% interval"),
            Cell.numberLabel("In nodes", "99% interval"),
            Cell.words("Verdict", ""));
    return new ClaimsSection(
        ladders, new Table("The verdicts", headings, rows), List.of(Verdict.values()), cards);
  }

  /** The verdicts, with the meaning of each that occurs. */
  static Exhibit exhibit(List<Judgement> judgements) {
    ClaimsSection section = of(List.of(), judgements);
    List<String> notes = new ArrayList<>(List.of(section.howToRead()));
    judgements.stream()
        .map(Judgement::verdict)
        .distinct()
        .sorted()
        .forEach(verdict -> notes.add("“" + verdict.id() + "”: " + verdict.meaning()));
    notes.addAll(ClaimsTable.notes(judgements));
    return new Exhibit(section.table(), notes);
  }

  /** The page reads this by name. */
  String howToRead() {
    Stream<Speedup> shown =
        cards.stream()
            .flatMap(
                card ->
                    Stream.concat(
                        Stream.of(card.judgement.main()), card.judgement.beside().stream()))
            .flatMap(
                finding ->
                    Stream.concat(
                        Stream.ofNullable(finding.speedup()), Stream.ofNullable(finding.nodes())));
    return ("Each figure is a speed-up: 2x is twice as fast, and 1x is no change. Anything within 5% of 1x counts as no change. Intervals are of 99%, as each claim is looked at after every round. "
            + String.join(" ", Speedup.notes(shown.toList())))
        .strip();
  }

  private static Table findings(Judgement judgement) {
    List<List<Cell>> rows =
        new ArrayList<>(List.of(row(judgement.main(), "This decides the verdict.")));
    judgement.beside().forEach(beside -> rows.add(row(beside, beside.detail())));
    return new Table(
        "The tests of " + judgement.claim().id(),
        List.of(
            Cell.words("Test", ""),
            Cell.numberLabel("Solved", "before → after"),
            Cell.numberLabel("Ours", "99% interval"),
            Cell.numberLabel("In nodes", "99% interval")),
        rows);
  }

  private static List<Cell> row(Finding finding, String remark) {
    Claim.Test test = finding.test();
    String how = test.from() + " → " + test.to() + ", in " + Finding.labelOf(test) + ". ";
    return List.of(
        Cell.words(test.label(), how + remark),
        Cell.numberLabel(finding.solved(), ""),
        Cell.of(finding.speedup()),
        Cell.of(finding.nodes()));
  }
}
