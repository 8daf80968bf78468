package prunelab.reports.page;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import prunelab.reports.folder.Suite;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Verdict;
import prunelab.reports.stats.Pair;
import prunelab.reports.stats.Summary;

/** A suite's table: a row for each config. */
final class ConfigTable {
  private record Field(Cell heading, Function<Summary.Line, Cell> cell) {}

  private ConfigTable() {}

  static Table of(Summary summary, List<Suite.Entrant> entrants) {
    List<Field> fields = fields(summary, entrants);
    return new Table(
        "The configs of " + summary.suite().name(),
        fields.stream().map(Field::heading).toList(),
        summary.lines().stream()
            .map(line -> fields.stream().map(field -> field.cell().apply(line)).toList())
            .toList());
  }

  private static List<Field> fields(Summary summary, List<Suite.Entrant> entrants) {
    List<Measure> measures = summary.suite().measures();
    List<Field> fields = new ArrayList<>();
    fields.add(new Field(Cell.words("Config", ""), line -> name(line.config(), entrants)));
    fields.add(new Field(Cell.numberLabel("Solved", ""), line -> solved(line.config())));
    for (Measure measure : measures) {
      fields.add(
          new Field(
              Cell.numberLabel("Median", measure.id()),
              line -> Cell.of(line.medians().get(measure), measure)));
    }
    if (summary.lines().stream().anyMatch(line -> line.par2Ms().isPresent())) {
      fields.add(new Field(Cell.numberLabel("PAR2", ""), ConfigTable::par2));
    }
    if (summary.lines().size() > 1) {
      for (Measure measure : measures) {
        fields.add(
            new Field(
                Cell.numberLabel("Speed-up", "in " + measure.id()),
                line ->
                    summary.isBaseline(line)
                        ? Cell.number("baseline", "", 1)
                        : Cell.of(line.speedups().get(measure))));
      }
      fields.add(
          new Field(
              Cell.numberLabel("Silent", "pairs"),
              line ->
                  summary.isBaseline(line)
                      ? Cell.NONE
                      : silent(Pair.all(summary.baseline(), line.config()))));
    }
    return fields;
  }

  private static Cell name(ConfigResults config, List<Suite.Entrant> entrants) {
    return Cell.words(
        config.name(),
        entrants.stream()
            .filter(entrant -> entrant.name().equals(config.name()))
            .findFirst()
            .map(
                entrant ->
                    entrant.summary().isEmpty()
                        ? String.join(", ", entrant.techniques())
                        : entrant.summary())
            .orElse(""));
  }

  private static Cell solved(ConfigResults config) {
    long solved = config.count(Verdict.SOLVED);
    String others =
        Stream.of(Verdict.STOPPED, Verdict.FAILED)
            .filter(verdict -> config.count(verdict) > 0)
            .map(verdict -> config.count(verdict) + " " + verdict.name().toLowerCase(Locale.ROOT))
            .collect(joining(", "));
    return Cell.number(solved + " of " + config.outcomes().size(), others, (double) solved);
  }

  private static Cell par2(Summary.Line line) {
    return line.par2Ms().stream()
        .mapToObj(ms -> Cell.number(Measure.TIME.format(ms), "", ms))
        .findFirst()
        .orElse(Cell.NONE);
  }

  private static Cell silent(List<Pair> pairs) {
    long silent = pairs.stream().filter(Pair::isSilent).count();
    return Cell.number(silent + " of " + pairs.size(), "", (double) silent);
  }
}
