package prunelab.reports.sweep;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prunelab.reports.folder.Suite;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Statistic;
import prunelab.reports.page.Cell;
import prunelab.reports.page.Table;
import prunelab.reports.stats.Speedup;

/** A suite's table: a row for each config. */
final class ConfigTable {
  private record Field(Cell heading, Function<Summary.Line, Cell> cell) {}

  private ConfigTable() {}

  static Table of(Summary summary, List<Suite.Config> planned) {
    List<Field> fields = fields(summary, planned);
    return new Table(
        "The configs of " + summary.suite().name(),
        fields.stream().map(Field::heading).toList(),
        summary.lines().stream()
            .map(line -> fields.stream().map(field -> field.cell().apply(line)).toList())
            .toList());
  }

  private static List<Field> fields(Summary summary, List<Suite.Config> planned) {
    List<Measure> measures = summary.suite().measures();
    List<Field> fields = new ArrayList<>();
    fields.add(new Field(Cell.words("Config", ""), line -> name(line.config(), planned)));
    fields.add(new Field(Cell.numberLabel("Solved", ""), line -> solved(line.config())));
    for (Measure measure : measures) {
      fields.add(
          new Field(
              Cell.numberLabel("Median", measure.label()),
              line -> Cell.of(line.medians().get(measure), measure)));
    }
    if (!measures.contains(Measure.MEMORY)
        && summary.suite().configs().stream()
            .anyMatch(config -> medianMemory(config).isPresent())) {
      fields.add(
          new Field(
              Cell.numberLabel("Median", "peak memory"),
              line -> Cell.of(medianMemory(line.config()).orElse(null), Measure.MEMORY)));
    }
    if (summary.lines().stream().anyMatch(line -> line.par2Ms().isPresent())) {
      fields.add(new Field(Cell.numberLabel("PAR2", ""), ConfigTable::par2));
    }
    if (summary.lines().size() > 1) {
      for (Measure measure : measures) {
        fields.add(
            new Field(
                Cell.numberLabel("Speed-up", heading(summary, measure)),
                line ->
                    summary.isBaseline(line)
                        ? Cell.number("baseline", "", 1)
                        : Cell.of(line.speedups().get(measure))));
        if (summary.showsSteps()) {
          fields.add(
              new Field(
                  Cell.numberLabel("Step", heading(summary, measure)),
                  line -> step(line.steps().get(measure))));
        }
      }
    }
    return fields;
  }

  private static String heading(Summary summary, Measure measure) {
    return "in " + summary.basis(measure).shared().heading(measure.label());
  }

  private static Cell step(@Nullable Speedup step) {
    Cell cell = Cell.of(step);
    return step == null || !step.isKnown()
        ? cell
        : cell.withAside(cell.aside() + ", on " + step.pairs());
  }

  private static Cell name(ConfigResults config, List<Suite.Config> planned) {
    return Cell.words(
        config.label(),
        planned.stream()
            .filter(known -> known.name().equals(config.name()))
            .findFirst()
            .map(
                known ->
                    known.summary().isEmpty()
                        ? String.join(", ", known.techniques())
                        : known.summary())
            .orElse(""));
  }

  private static Cell solved(ConfigResults config) {
    long solved = config.count(Ending.SOLVED);
    String others =
        Stream.of(Ending.STOPPED, Ending.FAILED)
            .filter(ending -> config.count(ending) > 0)
            .map(ending -> config.count(ending) + " " + ending.name().toLowerCase(Locale.ROOT))
            .collect(joining(", "));
    long unchecked = config.unchecked().orElse(0);
    others += unchecked == 0 ? "" : (others.isEmpty() ? "" : ", ") + unchecked + " unchecked";
    return Cell.number(solved + " of " + config.outcomes().size(), others, (double) solved);
  }

  private static Optional<Statistic> medianMemory(ConfigResults config) {
    return config.sample(Measure.MEMORY).median();
  }

  private static Cell par2(Summary.Line line) {
    return line.par2Ms().stream()
        .mapToObj(ms -> Cell.number(Measure.TIME.format(ms), "", ms))
        .findFirst()
        .orElse(Cell.NONE);
  }
}
