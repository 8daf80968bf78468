package prunelab.reports.sweep;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Statistic;
import prunelab.reports.page.Cell;
import prunelab.reports.page.Columns;
import prunelab.reports.page.Exhibit;
import prunelab.reports.page.Table;
import prunelab.reports.stats.Speedup;

/** A suite's table, and {@code summary.csv}: a row for each config. */
final class ConfigTable {
  private static final List<Measure> SAVED = List.of(Measure.NODES, Measure.TIME);

  private record Entry(String family, Summary summary, Summary.Line line) {
    ConfigResults config() {
      return line.config();
    }
  }

  private ConfigTable() {}

  /** A terminal has room for the steps of a ladder, or else for the speed-ups. */
  static Table of(Summary summary) {
    List<Measure> measures = summary.suite().measures();
    Columns<Summary.Line> columns =
        new Columns<Summary.Line>()
            .words("Config", line -> name(summary, line.config()))
            .number("Solved", line -> solved(line.config()));
    measures.forEach(
        measure ->
            columns.number(
                "Median " + measure.id(),
                "",
                Table.Room.IF_IT_FITS,
                line -> Cell.of(line.medians().get(measure), measure)));
    for (Measure measure : summary.lines().size() > 1 ? measures : List.<Measure>of()) {
      String in = "in " + summary.basis(measure).shared().heading(measure.id());
      Table.Room room =
          measure.equals(measures.get(measures.size() - 1))
              ? Table.Room.ALWAYS
              : Table.Room.IF_IT_FITS;
      columns.number(
          "Speed-up " + in,
          "",
          summary.isLadder() ? Table.Room.NEVER : room,
          line -> speedup(summary, line, measure));
      if (summary.showsSteps()) {
        columns.number(
            "Step " + in,
            "",
            summary.isLadder() ? room : Table.Room.NEVER,
            line -> Cell.of(line.steps().get(measure)));
      }
    }
    if (summary.showsSteps()) {
      columns.number(
          "On",
          "",
          summary.isLadder() ? Table.Room.ALWAYS : Table.Room.NEVER,
          line ->
              line.steps().values().stream()
                  .map(Speedup::pairs)
                  .max(Integer::compare)
                  .map(Cell::count)
                  .orElse(Cell.NONE));
    }
    if (!measures.contains(Measure.MEMORY) && summary.suite().has(Measure.MEMORY)) {
      columns.number(
          "Median memory",
          "",
          Table.Room.NEVER,
          line ->
              Cell.of(line.config().sample(Measure.MEMORY).median().orElse(null), Measure.MEMORY));
    }
    if (summary.lines().stream().anyMatch(line -> line.par2Ms().isPresent())) {
      columns.number(
          "PAR2",
          "",
          Table.Room.NEVER,
          line -> Cell.of(boxed(line.par2Ms()), Measure.TIME::format));
    }
    return columns.table("The configs of " + summary.suite().name(), summary.lines());
  }

  /** Each config's speed-up in the last measure, with a column for each family. */
  static Exhibit byFamily(Summary whole, Map<String, Summary> families) {
    Measure measure = whole.suite().measures().get(whole.suite().measures().size() - 1);
    Columns<Summary.Line> columns =
        new Columns<Summary.Line>().words("Config", line -> Cell.words(line.config().label(), ""));
    families.forEach(
        (family, part) ->
            columns.number(
                family,
                line ->
                    part.lines().stream()
                        .filter(own -> own.config().name().equals(line.config().name()))
                        .findFirst()
                        .map(
                            own ->
                                speedup(part, own, measure)
                                    .remarked(own.config().solvedOfAll() + " solved"))
                        .orElse(Cell.NONE)));
    return new Exhibit(
        columns.table(
            "Speed-ups in " + measure.id() + " of " + whole.suite().name() + ", by family",
            whole.lines()),
        Speedup.notes(
            families.values().stream().flatMap(part -> part.speedups().stream()).toList()));
  }

  private static Cell speedup(Summary summary, Summary.Line line, Measure measure) {
    return summary.isBaseline(line)
        ? Cell.number("baseline", "", 1)
        : Cell.of(line.speedups().get(measure));
  }

  /** Each summary comes with its family, which gets a column unless it is empty. */
  static byte[] csv(List<Map.Entry<String, Summary>> summaries) throws IOException {
    Columns<Entry> columns = new Columns<>();
    if (summaries.stream().anyMatch(part -> !part.getKey().isEmpty())) {
      columns.save("family", Entry::family);
    }
    columns
        .save("suite", entry -> entry.summary.suite().name())
        .save("config", entry -> entry.config().name())
        .save("baseline", entry -> entry.summary.baseline().name())
        .save("instances", entry -> entry.config().outcomes().size());
    for (Ending ending : Ending.values()) {
      columns.save(ending.name().toLowerCase(Locale.ROOT), entry -> entry.config().count(ending));
    }
    columns
        .save("time_limit_ms", entry -> boxed(entry.config().timeLimitMs()))
        .save("par2_ms", entry -> boxed(entry.line.par2Ms()));
    for (Measure measure : SAVED) {
      Function<Entry, Optional<Statistic>> median =
          entry -> Optional.ofNullable(entry.line.medians().get(measure));
      columns
          .save(
              "median_" + measure.id() + (measure.isTime() ? "_ms" : ""),
              entry -> median.apply(entry).map(Statistic::value).orElse(null))
          .save(
              "median_" + measure.id() + "_is_lower_bound",
              entry -> median.apply(entry).map(Statistic::lowerBound).orElse(null));
    }
    SAVED.forEach(
        measure ->
            columns.save(
                entry -> entry.line.speedups().get(measure),
                named(
                    measure.id(),
                    "_speedup",
                    "_low",
                    "_high",
                    "_bound",
                    "_pairs",
                    "_silent_pairs")));
    SAVED.forEach(
        measure ->
            columns.save(
                entry -> entry.line.steps().get(measure),
                named(measure.id() + "_step", "", "_low", "_high", "_bound", "_instances")));
    return columns
        .save(
            "unchecked",
            entry -> entry.config().unchecked().stream().boxed().findAny().orElse(null))
        .csv(
            summaries.stream()
                .flatMap(
                    part ->
                        part.getValue().lines().stream()
                            .map(line -> new Entry(part.getKey(), part.getValue(), line)))
                .toList());
  }

  private static String[] named(String start, String... ends) {
    return Stream.of(ends).map(start::concat).toArray(String[]::new);
  }

  private static @Nullable Double boxed(OptionalDouble value) {
    return value.isPresent() ? value.getAsDouble() : null;
  }

  private static Cell name(Summary summary, ConfigResults config) {
    return Cell.words(
        config.label(),
        summary
            .plan()
            .flatMap(plan -> plan.config(config.name()))
            .map(
                known ->
                    known.summary().isEmpty()
                        ? String.join(", ", known.techniques())
                        : known.summary())
            .orElse(""));
  }

  private static Cell solved(ConfigResults config) {
    return Cell.number(config.solvedOfAll(), "", (double) config.count(Ending.SOLVED))
        .remarked(
            Stream.of(
                    config.count(Ending.STOPPED) + " stopped",
                    config.count(Ending.FAILED) + " failed",
                    config.unchecked().orElse(0) + " unchecked")
                .filter(count -> !count.startsWith("0"))
                .collect(joining(", ")));
  }
}
