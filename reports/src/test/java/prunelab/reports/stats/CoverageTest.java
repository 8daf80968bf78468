package prunelab.reports.stats;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import prunelab.reports.folder.Origin;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Outcome;
import prunelab.reports.model.SuiteResults;

/**
 * Draws suites from measured populations, and counts how often the interval holds the population's
 * own figure. It writes a table of that to target/coverage.md.
 */
class CoverageTest {
  private static final int TRIALS = Integer.getInteger("coverage.trials", 400);
  private static final List<Integer> SIZES = List.of(12, 30, 120);

  /** Fewer intervals than this say too little of their coverage. The table shows their count. */
  private static final int FEWEST_JUDGED = 100;

  private static final Ratio NODES = Ratio.of(Measure.NODES);
  private static final Ratio UNSHIFTED = NODES.shifted(0);
  private static final Ratio TIME = Ratio.of(Measure.TIME);

  private static final List<Figure> FIGURES = new ArrayList<>();
  private static SuiteResults timed;

  private record Figure(
      String name,
      Population population,
      double truth,
      BiFunction<List<RunPair>, Random, Optional<Interval>> interval) {
    List<Interval> intervals(int size) {
      Random random = new Random(size);
      return IntStream.range(0, TRIALS)
          .mapToObj(trial -> interval.apply(population.draw(size, random), random))
          .flatMap(Optional::stream)
          .toList();
    }
  }

  private record Cell(String name, long given, long held) {
    double coverage() {
      return (double) held / given;
    }

    String format() {
      long none = Math.round(100.0 * (TRIALS - given) / TRIALS);
      String coverage =
          given < FEWEST_JUDGED ? held + " of " + given : Math.round(100 * coverage()) + "%";
      return given == 0 ? "none given" : coverage + (none > 0 ? " (" + none + "%)" : "");
    }
  }

  @BeforeAll
  static void readPopulations(@TempDir Path scratch) throws IOException {
    SuiteResults sticks = Population.read("sticks", scratch);
    counts(Population.of(sticks, "L02", "L03"), NODES);
    counts(Population.of(sticks, "L03", "L04"), NODES);
    counts(Population.of(sticks, "L04", "L06"), NODES, UNSHIFTED);
    counts(Population.of(sticks, "L06", "L07"), NODES, UNSHIFTED);
    String unordered = "blog+no-more-free-first";
    counts(Population.of(Population.read("free-edges", scratch), unordered, "blog"), NODES);
    Population.read("free-edges-families", scratch)
        .split(Origin::family)
        .forEach(
            (family, part) ->
                counts(
                    Population.of(part, unordered, "blog").named("free-edges order, " + family),
                    NODES));
    counts(Population.of(Population.read("cats", scratch), "blog+no-largest-first", "blog"), NODES);
    counts(Population.of(Population.read("bone-maze", scratch), "blog+no-parity", "blog"), NODES);
    FIGURES.add(
        inTime(
            Population.of(Population.read("exact-fit-timed", scratch), "L02", "L03")
                .named("small sticks L02 / L03")));
    timed = Population.read("sticks-timed", scratch);
    for (List<String> step :
        List.of(List.of("L02", "L03"), List.of("L06", "L07"), List.of("L07", "L09"))) {
      for (Population population :
          List.of(
              Population.of(timed, step.get(0), step.get(1)),
              Population.graded(timed, step.get(0), step.get(1)))) {
        FIGURES.add(inTime(population));
        FIGURES.add(speedup(population, JudgeView.TOTAL_TIME));
        FIGURES.add(speedup(population, JudgeView.POINTS));
        if (!step.contains("L09")) {
          FIGURES.add(total(population, JudgeView.TOTAL_TIME));
          FIGURES.add(total(population, JudgeView.POINTS));
        }
      }
    }
  }

  @Test
  void theIntervalsThatAreGivenCoverAtLeast90TimesIn100() throws IOException {
    List<String> table =
        new ArrayList<>(
            List.of("| Population | Figure | 12 | 30 | 120 |", "|---|---|---|---|---|"));
    List<Cell> cells = new ArrayList<>();
    for (Figure figure : FIGURES) {
      List<Cell> row = SIZES.stream().map(size -> cell(figure, size)).toList();
      cells.addAll(row);
      table.add(
          "| "
              + figure.name()
              + " | "
              + String.join(" | ", row.stream().map(Cell::format).toList())
              + " |");
    }
    Files.write(Path.of("target", "coverage.md"), table);
    cells.removeIf(cell -> cell.given() < FEWEST_JUDGED);
    assertThat(cells).hasSizeGreaterThan(2 * FIGURES.size());
    assertThat(cells).filteredOn(cell -> cell.coverage() < 0.9).isEmpty();
  }

  @Test
  void intervalsAreNotNeedlesslyWide() {
    assertThat(medianSpan(Population.graded(timed, "L06", "L07"))).isLessThan(2.5);
    assertThat(medianSpan(Population.graded(timed, "L02", "L03"))).isLessThan(1.05);
    // The same code twice, in workers that agree: what is left is the method's own width.
    assertThat(medianSpan(Population.graded(timed, "L09", "L10").unbiased())).isLessThan(1.05);
  }

  private static double medianSpan(Population population) {
    double[] spans =
        speedup(population, JudgeView.TOTAL_TIME).intervals(120).stream()
            .mapToDouble(interval -> interval.high() / interval.low())
            .sorted()
            .toArray();
    assertThat(spans).hasSize(TRIALS);
    return spans[TRIALS / 2];
  }

  private static Cell cell(Figure figure, int size) {
    List<Interval> intervals = figure.intervals(size);
    return new Cell(
        figure.name() + " on " + size,
        intervals.size(),
        intervals.stream().filter(interval -> interval.holds(figure.truth())).count());
  }

  private static void counts(Population population, Ratio... ratios) {
    for (Ratio ratio : ratios) {
      FIGURES.add(
          new Figure(
              population.name() + " | nodes" + (ratio.shift() == 0 ? ", no shift" : ""),
              population,
              population.truth(Measure.NODES, ratio.shift()),
              (pairs, random) -> Optional.ofNullable(mean(pairs, ratio).interval())));
    }
  }

  private static Speedup mean(List<RunPair> pairs, Ratio ratio) {
    return Speedup.of(
        pairs.stream().map(pair -> pair.gain(ratio)).toList(),
        ratio.measure().isTime(),
        Spread.NONE);
  }

  private static Figure inTime(Population measured) {
    return retimed(
        measured,
        "CPU time",
        measured.unbiased().truth(Measure.TIME, 0),
        (from, to) -> mean(RunPair.all(from, to), TIME));
  }

  private static Figure speedup(Population measured, JudgeView view) {
    return retimed(
        measured,
        view.label(),
        measured.unbiased().truth(view),
        (from, to) -> view.speedup(from, to, measured.stratum()).orElseThrow());
  }

  private static Figure retimed(
      Population measured,
      String label,
      double truth,
      BiFunction<ConfigResults, ConfigResults, Speedup> speedup) {
    double baselineBias = measured.workerBias(true);
    double configBias = measured.workerBias(false);
    return new Figure(
        measured.name() + " | " + label,
        measured.unbiased(),
        truth,
        (pairs, random) -> {
          List<Outcome> from =
              Population.retimed(Population.side(pairs, true), baselineBias, random);
          List<Outcome> to = Population.retimed(Population.side(pairs, false), configBias, random);
          return Optional.ofNullable(
              speedup
                  .apply(new ConfigResults("from", null, from), new ConfigResults("to", null, to))
                  .interval());
        });
  }

  private static Figure total(Population measured, JudgeView view) {
    Population population = measured.unbiased();
    double bias = measured.workerBias(false);
    return new Figure(
        population.name()
            + " | the second's own "
            + (view == JudgeView.POINTS ? "points" : "total"),
        population,
        population.total(view, false),
        (pairs, random) ->
            Optional.ofNullable(
                Total.of(
                        Population.retimed(Population.side(pairs, false), bias, random),
                        view,
                        population.stratum())
                    .interval()));
  }
}
