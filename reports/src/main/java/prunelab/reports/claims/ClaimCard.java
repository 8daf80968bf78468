package prunelab.reports.claims;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import prunelab.reports.page.Cell;
import prunelab.reports.page.Columns;
import prunelab.reports.page.Exhibit;
import prunelab.reports.page.Section;
import prunelab.reports.stats.Speedup;

/** One claim in full. Its table has the deciding finding, then those beside it. */
final class ClaimCard {
  private static final Columns<Finding> COLUMNS =
      new Columns<Finding>()
          .words(
              "Test",
              finding ->
                  Cell.words(
                      finding.test().label(),
                      finding.test().from()
                          + " → "
                          + finding.test().to()
                          + ", in "
                          + Finding.labelOf(finding.test())
                          + ". "
                          + finding.detail()))
          .number("We measure", finding -> Cell.of(finding.speedup()))
          .number("In nodes", finding -> Cell.of(finding.nodes()));

  private ClaimCard() {}

  static Section of(Judgement judgement, String anchor) {
    List<Finding> findings =
        Stream.concat(Stream.of(judgement.main()), judgement.beside().stream()).toList();
    List<String> notes = new ArrayList<>(List.of("The first row decides the verdict."));
    notes.addAll(
        Speedup.notes(
            findings.stream()
                .flatMap(
                    finding ->
                        Stream.concat(
                            Stream.ofNullable(finding.speedup()),
                            Stream.ofNullable(finding.nodes())))
                .toList()));
    return Section.of(
            judgement.label()
                + ": "
                + (judgement.verdict().id() + " " + judgement.remark()).strip(),
            Stream.of(
                    "The claim: " + judgement.claim().says(),
                    "We found: " + judgement.detail(),
                    judgement.claim().note())
                .filter(line -> !line.isEmpty())
                .toList(),
            judgement.main().speedup() == null
                ? null
                : new Exhibit(
                    COLUMNS.table("The tests of " + judgement.claim().id(), findings), notes))
        .about(anchor, judgement.techniques());
  }
}
