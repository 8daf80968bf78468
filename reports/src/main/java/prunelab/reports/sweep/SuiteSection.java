package prunelab.reports.sweep;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import prunelab.reports.folder.Suite;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Measure;
import prunelab.reports.model.SuiteResults;
import prunelab.reports.page.Cell;
import prunelab.reports.page.Exhibit;
import prunelab.reports.page.Phrases;
import prunelab.reports.page.Picture;
import prunelab.reports.page.Table;
import prunelab.reports.stats.Speedup;
import prunelab.reports.text.Plural;

/** One suite on the page: how it was run, its charts, its table and how to read that. */
record SuiteSection(
    String name,
    String setup,
    List<Cell> rules,
    List<Picture> figures,
    Table table,
    List<String> notes,
    List<Part> parts,
    Exhibit instances) {
  /** A further table, under a heading of its own. */
  record Part(String heading, Table table, List<String> notes) {}

  static SuiteSection of(
      Summary summary,
      Optional<Suite> plan,
      List<Picture> figures,
      GrowthTable growth,
      @Nullable EstimateTable estimates) {
    List<Part> parts = new ArrayList<>();
    if (estimates != null) {
      parts.add(new Part(EstimateTable.HEADING, estimates.table(), estimates.notes()));
    }
    growth
        .table()
        .ifPresent(
            table -> parts.add(new Part("Growth with size", table, List.of(GrowthTable.METHOD))));
    return new SuiteSection(
        summary.suite().name(),
        setup(summary.suite(), plan),
        plan.stream()
            .flatMap(planned -> planned.configs().stream())
            .flatMap(config -> config.techniques().stream())
            .distinct()
            .map(Cell::rule)
            .toList(),
        figures,
        ConfigTable.of(summary, plan.map(Suite::configs).orElse(List.of())),
        notes(summary),
        parts,
        InstanceTable.of(summary.suite()));
  }

  /** The table of configs for a document, which has no room for their descriptions. */
  static Exhibit exhibit(Summary summary, Optional<Suite> plan) {
    return new Exhibit(ConfigTable.of(summary, List.of()), notes(summary))
        .after(List.of(setup(summary.suite(), plan)));
  }

  private static String setup(SuiteResults suite, Optional<Suite> plan) {
    int shown = suite.configs().size();
    int planned = plan.map(known -> known.configs().size()).orElse(shown);
    return (shown < planned ? shown + " of the run’s " : "")
        + Plural.of(Math.max(shown, planned), "config")
        + " on "
        + Plural.of(suite.origins().size(), "instance")
        + "."
        + plan.map(known -> " " + method(known.method())).orElse("");
  }

  private static String method(Suite.Method method) {

    List<String> limits = new ArrayList<>();
    if (method.timeLimitMs() != null) {
      limits.add(Measure.TIME.format(method.timeLimitMs()));
    }
    if (method.nodeLimit() != null) {
      limits.add(Measure.NODES.format(method.nodeLimit().doubleValue()) + " nodes");
    }
    limits.add(Phrases.bytes(method.memoryLimitBytes()) + " of memory");
    return "Each run is limited to "
        + String.join(" and ", limits)
        + ". "
        + (method.nodesOnly()
            ? "Only nodes were measured."
            : Plural.of(method.repeats(), "repeat") + ".");
  }

  private static List<String> notes(Summary summary) {
    List<String> notes = new ArrayList<>(summary.timeCaveats());
    if (summary.suite().measures().contains(Measure.NODES)) {
      notes.add("A node is one step of the search; its count is the same on every machine.");
    }
    if (summary.lines().size() > 1) {
      notes.add(
          "Speed-ups are over " + summary.baseline().label() + ", each with its 95% interval.");
      notes.addAll(SpeedupNotes.of(summary, summary.suite().measures()));
      if (summary.showsSteps()) {
        notes.add(
            "A step is the gain over the row before, on the instances that either of the two finished.");
      }
    }
    if (summary.suite().configs().stream().anyMatch(config -> config.count(Ending.STOPPED) > 0)) {
      notes.add("A run that a limit stopped is a lower bound (≥).");
    }
    notes.addAll(Speedup.notes(summary.speedups()));
    if (summary.lines().stream().anyMatch(line -> line.par2Ms().isPresent())) {
      notes.add("PAR2 is the mean time, with each unsolved instance charged twice the time limit.");
    }
    notes.addAll(SpeedupNotes.whyNoInterval(summary.speedups()));
    List<String> twins =
        summary.suite().configs().stream()
            .filter(config -> config.sameAs() != null)
            .map(config -> config.name() + " is the same search as " + config.sameAs())
            .toList();
    if (!twins.isEmpty()) {
      notes.add(
          String.join("; ", twins)
              + ". Such configs run the same code and visit the same nodes, so the spread of their times is the noise floor.");
    }
    return notes;
  }
}
