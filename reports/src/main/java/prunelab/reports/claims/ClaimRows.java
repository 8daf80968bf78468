package prunelab.reports.claims;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import prunelab.reports.folder.Claim;
import prunelab.reports.folder.Origin;
import prunelab.reports.folder.Plan;
import prunelab.reports.folder.Suite;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Outcome;
import prunelab.reports.model.Results;

/** The rows of a run of claims, with what its plan says of them. */
record ClaimRows(Plan plan, Results results) {
  private static final int MOST_RULES_NAMED = 2;

  /** A config's results on the instances of a test. */
  Optional<ConfigResults> config(Claim.Test test, String name) {
    Set<Origin> easy =
        whole(test, test.from()).stream()
            .flatMap(from -> from.outcomes().stream())
            .filter(
                run ->
                    run.ending() == Ending.SOLVED
                        && Measure.NODES.of(run).orElse(Double.MAX_VALUE)
                            < (double) test.leastNodes())
            .map(Outcome::origin)
            .collect(Collectors.toSet());
    return whole(test, name)
        .map(config -> config.on(origin -> !easy.contains(origin)))
        .filter(config -> !config.outcomes().isEmpty());
  }

  /** The same with those that are too easy to count. */
  Optional<ConfigResults> whole(Claim.Test test, String name) {
    return results
        .suite(test.suite())
        .flatMap(suite -> suite.config(name))
        .map(config -> config.on(origin -> origin.instance().startsWith(test.instances())));
  }

  /** Whether a suite's instances were chosen by how hard they are. */
  boolean isGraded(String suite) {
    return plan.suite(suite).stream()
        .flatMap(planned -> planned.batches().stream())
        .anyMatch(batch -> batch.grade() > 0);
  }

  /** The grade of difficulty that each instance of a suite was drawn for; 0 where it has none. */
  ToIntFunction<Origin> grades(String suite) {
    Map<String, Integer> grades = new HashMap<>();
    plan.suite(suite).stream()
        .flatMap(planned -> planned.batches().stream())
        .filter(batch -> batch.grade() > 0)
        .forEach(batch -> grades.put(batch.name(batch.sizes().get(0)) + "#1", batch.grade()));
    return origin -> grades.getOrDefault(origin.instance(), 0);
  }

  /** The techniques that one config adds to another, in a few words; empty if there are none. */
  String rule(String suite, String from, String to) {
    List<String> added = added(suite, from, to);
    return added.size() > MOST_RULES_NAMED ? added.size() + " rules" : String.join(", ", added);
  }

  List<String> added(String suite, String from, String to) {
    return techniques(suite, to).stream()
        .filter(id -> !techniques(suite, from).contains(id))
        .toList();
  }

  private List<String> techniques(String suite, String config) {
    return plan.suite(suite)
        .flatMap(planned -> planned.config(config))
        .map(Suite.Config::techniques)
        .orElse(List.of());
  }
}
