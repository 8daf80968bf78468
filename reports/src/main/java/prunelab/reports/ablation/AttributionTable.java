package prunelab.reports.ablation;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prunelab.reports.page.Cell;
import prunelab.reports.page.Columns;
import prunelab.reports.page.Exhibit;
import prunelab.reports.page.Table;
import prunelab.reports.stats.Speedup;
import prunelab.reports.text.Plural;

/** An ablation's tables: each rule's share, and the same by family. */
final class AttributionTable {
  static final String SHARE =
      "A share is a rule’s mean speed-up over all orders in which the rules could be added.";
  private static final String LAST =
      "The advice goes by Solved (without the rule, then with it) and by Added last, its gain on top of the other rules. Brackets hold 95% intervals.";

  /** A rule's row. Advice is for the whole run as measured, and else null. */
  private record Entry(
      String family, Attribution attribution, int player, @Nullable Advice advice) {
    Attribution.Credit credit() {
      return attribution.credits().get(player);
    }
  }

  private AttributionTable() {}

  private static List<Entry> entries(String family, Attribution attribution, List<Advice> advice) {
    return IntStream.range(0, attribution.credits().size())
        .mapToObj(
            player ->
                new Entry(
                    family, attribution, player, advice.isEmpty() ? null : advice.get(player)))
        .toList();
  }

  private static Columns<Entry> columns(Columns<Entry> columns, String measure, boolean advised) {
    columns
        .words("Rule", entry -> Cell.rule(entry.credit().technique()))
        .save("technique", entry -> entry.credit().technique());
    if (advised) {
      columns.words("Advice", entry -> Cell.link(requireNonNull(entry.advice).kind().id(), ""));
    }
    return columns
        .number("Share in " + measure, entry -> Cell.of(entry.credit().share()))
        .save(entry -> entry.credit().share(), "factor", "low", "high", "bound")
        .number(
            "Solved",
            entry -> Cell.numberLabel(entry.attribution.solvedWithoutAndWith(entry.player), ""))
        .number("Added last", entry -> Cell.of(entry.credit().last()))
        .number("Added first", "", Table.Room.NEVER, entry -> Cell.of(entry.credit().alone()))
        .save(entry -> entry.credit().alone(), "alone")
        .number(
            "In listed order",
            "",
            Table.Room.NEVER,
            entry -> Cell.of(entry.credit().inLadderOrder()))
        .save(entry -> entry.credit().inLadderOrder(), "in_posts_order")
        .save(entry -> entry.credit().last(), "last")
        .save("measure", entry -> entry.attribution.costs().ratio().measure().id())
        .save("instances", entry -> entry.attribution.instances());
  }

  static byte[] csv(Attribution attribution, List<Advice> advice) throws IOException {
    return columns(new Columns<>(), "", false)
        .save("advice", entry -> entry.advice == null ? null : entry.advice.kind().id())
        .csv(entries("", attribution, advice));
  }

  static byte[] csv(Map<String, Attribution> families) throws IOException {
    return columns(new Columns<Entry>().save("family", Entry::family), "", false)
        .csv(
            families.entrySet().stream()
                .flatMap(family -> entries(family.getKey(), family.getValue(), List.of()).stream())
                .toList());
  }

  /** The rules by their worth, with the notes that a terminal needs. */
  static Exhibit of(Attribution attribution, List<Advice> advice) {
    return new Exhibit(
        columns(new Columns<>(), attribution.measure(), !advice.isEmpty())
            .table(
                "Each rule’s speed-up in " + attribution.measure(),
                attribution.byWorth().stream().map(entries("", attribution, advice)::get).toList()),
        Stream.concat(
                Stream.of(SHARE, LAST),
                Speedup.notes(
                    attribution.credits().stream()
                        .flatMap(credit -> Stream.of(credit.share(), credit.last()))
                        .toList())
                    .stream())
            .toList());
  }

  static Exhibit byFamily(Attribution whole, Map<String, Attribution> families) {
    Columns<Integer> columns =
        new Columns<Integer>()
            .words("Rule", player -> Cell.rule(whole.credits().get(player).technique()));
    families.forEach(
        (family, part) ->
            columns.number(
                family,
                Plural.of(part.instances(), "instance"),
                Table.Room.ALWAYS,
                player -> Cell.of(part.credits().get(player).share())));
    return new Exhibit(
        columns.table("Each rule’s share in " + whole.measure() + ", by family", whole.byWorth()),
        Stream.concat(
                Stream.of(
                    "Each share has its 95% interval, unless too few instances differ. Instances that no subset finished are left out."),
                Speedup.notes(
                    families.values().stream()
                        .flatMap(part -> part.credits().stream())
                        .map(Attribution.Credit::share)
                        .toList())
                    .stream())
            .toList());
  }
}
