package prunelab.reports.claims;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import prunelab.reports.folder.Claim;
import prunelab.reports.page.Cell;
import prunelab.reports.page.Table;
import prunelab.reports.stats.Ratio;
import prunelab.reports.text.Factors;

/** The claims on the page: a table of verdicts, their legend, and a card for each claim. */
record ClaimsSection(Table table, List<Verdict> legend, List<Card> cards) {
  /** One claim in full. Its table has the deciding finding, then those beside it. */
  record Card(String anchor, Claim claim, Verdict verdict, String detail, Table table) {}

  private static final List<Cell> RESULT_HEADINGS =
      List.of(
          Cell.numberLabel("Ours", "95% interval"),
          Cell.numberLabel("In nodes", "95% interval"),
          Cell.words("Verdict", ""));

  static ClaimsSection of(List<Judgement> judgements) {
    List<List<Cell>> rows = new ArrayList<>();
    List<Card> cards = new ArrayList<>();
    for (Judgement judgement : judgements) {
      Claim claim = judgement.claim();
      Finding main = judgement.main();
      // By position, since an id may be any text.
      String anchor = "claim-" + (cards.size() + 1);
      rows.add(join(List.of(Cell.link(claim.id(), anchor), posted(judgement)), result(main)));
      cards.add(new Card(anchor, claim, main.verdict(), main.detail(), findings(judgement)));
    }
    List<Cell> headings =
        join(List.of(Cell.words("Claim", ""), Cell.numberLabel("The post", "")), RESULT_HEADINGS);
    return new ClaimsSection(
        new Table("The verdicts", headings, rows), List.of(Verdict.values()), cards);
  }

  private static Cell posted(Judgement judgement) {
    Double posted = judgement.claim().posted();
    return posted == null
        ? Cell.numberLabel(judgement.posted(), "")
        : Cell.number(judgement.posted(), "", posted);
  }

  private static Table findings(Judgement judgement) {
    List<List<Cell>> rows = new ArrayList<>();
    rows.add(finding(judgement.main(), "This test decides the verdict."));
    judgement.beside().forEach(beside -> rows.add(finding(beside, beside.detail())));
    return new Table(
        "The tests of " + judgement.claim().id(),
        join(List.of(Cell.words("Test", "")), RESULT_HEADINGS),
        rows);
  }

  private static List<Cell> finding(Finding finding, String remark) {
    Claim.Test test = finding.test();
    String how =
        finding.speedup() == null
            ? ""
            : test.from()
                + " → "
                + test.to()
                + ", in "
                + Ratio.named(test.metric()).orElseThrow().label()
                + "; noise band "
                + Factors.format(finding.noise())
                + ". ";
    return join(List.of(Cell.words(test.label(), how + remark)), result(finding));
  }

  private static List<Cell> result(Finding finding) {
    return List.of(
        Cell.of(finding.speedup()),
        Cell.of(finding.nodes()),
        new Cell(finding.verdict().id(), "", "", "verdict " + finding.verdict().id(), ""));
  }

  private static List<Cell> join(List<Cell> left, List<Cell> right) {
    return Stream.concat(left.stream(), right.stream()).toList();
  }
}
