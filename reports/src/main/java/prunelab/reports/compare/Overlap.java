package prunelab.reports.compare;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import prunelab.reports.folder.Origin;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Outcome;
import prunelab.reports.model.Results;
import prunelab.reports.model.SuiteResults;
import prunelab.reports.text.Plural;

/** How many instances a config has in both runs, and in each. */
record Overlap(long shared, int before, int after) {
  /** A sentence for the configs that the runs can compare on only a part of their instances. */
  static List<String> notes(Results before, Results after) {
    List<String> notes = new ArrayList<>();
    for (SuiteResults suite : after.suites()) {
      Map<Overlap, List<String>> configs = new LinkedHashMap<>();
      for (ConfigResults config : suite.configs()) {
        before
            .suite(suite.name())
            .flatMap(old -> old.config(config.name()))
            .map(old -> of(old, config))
            .filter(Overlap::isPartial)
            .ifPresent(
                overlap ->
                    configs
                        .computeIfAbsent(overlap, first -> new ArrayList<>())
                        .add(config.name()));
      }
      configs.forEach(
          (overlap, names) ->
              notes.add(suite.name() + " " + String.join(", ", names) + ": " + overlap.words()));
    }
    return notes;
  }

  private static Overlap of(ConfigResults before, ConfigResults after) {
    Set<Origin> old = before.outcomes().stream().map(Outcome::origin).collect(Collectors.toSet());
    return new Overlap(
        after.outcomes().stream().map(Outcome::origin).filter(old::contains).count(),
        old.size(),
        after.outcomes().size());
  }

  private boolean isPartial() {
    return shared < Math.max(before, after);
  }

  private String words() {
    return "the runs share only "
        + Plural.of(shared, "instance")
        + ", of "
        + before
        + " in the old and "
        + after
        + " in the new.";
  }
}
