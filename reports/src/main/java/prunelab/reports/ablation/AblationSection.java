package prunelab.reports.ablation;

import java.util.List;
import prunelab.reports.page.Cell;
import prunelab.reports.page.Headline;
import prunelab.reports.page.Table;

/** An ablation on the page: its finding, and a table of the techniques. */
record AblationSection(Table table) {
  static Headline headline(Attribution attribution) {
    List<String> sentences = attribution.sentences();
    return new Headline("", sentences.get(0), sentences.subList(1, sentences.size()));
  }

  static AblationSection of(Attribution attribution) {
    List<Cell> headings =
        List.of(
            Cell.words("Technique", ""),
            Cell.numberLabel("Share", "95% interval"),
            Cell.numberLabel("Alone", ""),
            Cell.numberLabel("In the post’s order", ""),
            Cell.numberLabel("Added last", ""));
    return new AblationSection(
        new Table(
            "Each technique’s speed-up in nodes",
            headings,
            attribution.credits().stream()
                .map(
                    credit ->
                        List.of(
                            Cell.words(credit.technique(), ""),
                            Cell.of(credit.share()),
                            Cell.of(credit.alone()),
                            Cell.of(credit.inPostsOrder()),
                            Cell.of(credit.last())))
                .toList()));
  }
}
