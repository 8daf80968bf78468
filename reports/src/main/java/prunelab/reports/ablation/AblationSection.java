package prunelab.reports.ablation;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import prunelab.reports.page.Cell;
import prunelab.reports.page.Exhibit;
import prunelab.reports.page.Table;
import prunelab.reports.stats.Speedup;
import prunelab.reports.text.Plural;

/** An ablation on the page: a table of the techniques, and one of their shares by family. */
record AblationSection(List<Part> parts) {
  static final String SHARE =
      "A share is the mean gain over all orders in which the rules could be added.";
  private static final String COLUMNS =
      "The other columns give its gain when it is added first, at its place in the ladder, and last.";

  record Part(String heading, Table table, List<String> notes) {}

  static AblationSection of(
      Attribution whole, Map<String, Attribution> families, Optional<Attribution> estimated) {
    List<Part> parts =
        new ArrayList<>(
            List.of(
                new Part(
                    "Credit for each rule",
                    credits(whole, Advice.of(whole)),
                    Speedup.notes(whole.speedups()))));
    estimated.ifPresent(
        beside ->
            parts.add(
                new Part(
                    headingWithEstimates(beside),
                    credits(beside, List.of()),
                    Speedup.notes(beside.speedups()))));
    if (!families.isEmpty()) {
      parts.add(
          new Part(
              "Shares by family",
              byFamily(whole, families),
              Speedup.notes(
                  families.values().stream()
                      .flatMap(part -> part.credits().stream())
                      .map(Attribution.Credit::share)
                      .toList())));
    }
    return new AblationSection(parts);
  }

  /** The findings go with the first table. */
  List<Exhibit> exhibits(List<String> findings) {
    List<Exhibit> exhibits = new ArrayList<>();
    for (Part part : parts) {
      Exhibit exhibit =
          new Exhibit(
              part.table().captioned(part.heading()),
              Stream.concat(
                      Stream.of(part.table().caption() + ", with 95% intervals.", SHARE),
                      part.notes().stream())
                  .toList());
      exhibits.add(
          exhibits.isEmpty()
              ? new Exhibit(
                  exhibit.table(),
                  Stream.of(exhibit.notes(), List.of(COLUMNS), findings)
                      .flatMap(List::stream)
                      .toList())
              : exhibit);
    }
    return exhibits;
  }

  static String headingWithEstimates(Attribution estimated) {
    return "With estimates for the stopped runs: "
        + estimated.total().inWords()
        + " in nodes, on "
        + Plural.of(estimated.instances(), "instance");
  }

  /** No advice rests on estimates, so their table has none. */
  private static Table credits(Attribution attribution, List<Advice> advice) {
    List<Cell> headings =
        new ArrayList<>(
            List.of(
                Cell.words("Rule", ""),
                Cell.numberLabel("Solved", "without → with"),
                Cell.numberLabel("Share", "95% interval"),
                Cell.numberLabel("Alone", ""),
                Cell.numberLabel("In ladder order", ""),
                Cell.numberLabel("Added last", "")));
    List<List<Cell>> rows = new ArrayList<>();
    for (Attribution.Credit credit : attribution.credits()) {
      rows.add(
          new ArrayList<>(
              List.of(
                  Cell.rule(credit.technique()),
                  Cell.numberLabel(attribution.solvedWithoutAndWith(rows.size()), ""),
                  cell(credit.share()),
                  cell(credit.alone()),
                  cell(credit.inLadderOrder()),
                  cell(credit.last()))));
    }
    if (!advice.isEmpty()) {
      headings.add(1, Cell.words("Advice", ""));
      IntStream.range(0, rows.size())
          .forEach(
              player -> rows.get(player).add(1, Cell.words(advice.get(player).kind().id(), "")));
    }
    return new Table("Each rule’s speed-up in " + attribution.measure(), headings, rows);
  }

  private static Table byFamily(Attribution whole, Map<String, Attribution> families) {
    List<Cell> headings = new ArrayList<>(List.of(Cell.words("Rule", "")));
    List<List<Cell>> rows = new ArrayList<>();
    whole
        .credits()
        .forEach(credit -> rows.add(new ArrayList<>(List.of(Cell.rule(credit.technique())))));
    families.forEach(
        (family, part) -> {
          headings.add(Cell.numberLabel(family, Plural.of(part.instances(), "instance")));
          for (int player = 0; player < rows.size(); player++) {
            rows.get(player).add(cell(part.credits().get(player).share()));
          }
        });
    return new Table("Each rule’s share in " + whole.measure() + ", by family", headings, rows);
  }

  private static Cell cell(Speedup speedup) {
    return speedup.isKnown() && speedup.interval() == null
        ? Cell.number(speedup.format(), speedup.whyNoInterval(), speedup.factor())
        : Cell.of(speedup);
  }
}
