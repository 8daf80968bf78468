package prunelab.reports.ablation;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import prunelab.reports.folder.Ablation;
import prunelab.reports.folder.BadFolderException;
import prunelab.reports.folder.Origin;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Outcome;
import prunelab.reports.model.SuiteResults;

/**
 * The log nodes of each subset on each instance that all subsets ran without a fault. A stopped run
 * counts with the nodes that it reached, so that the shares still add up to the measured whole.
 */
final class SubsetCosts {
  private final Map<Long, double[]> logNodes = new HashMap<>();
  private final Set<Long> stopped = new HashSet<>();
  final int instances;

  /** The instances that a limit stopped under any subset. */
  final long limited;

  SubsetCosts(Ablation ablation, SuiteResults suite) {
    Map<Origin, Map<String, Outcome>> table = new LinkedHashMap<>();
    Set<String> names = Set.copyOf(ablation.configs().values());
    suite.configs().stream()
        .filter(config -> names.contains(config.name()))
        .forEach(
            config ->
                config.outcomes().stream()
                    .filter(
                        outcome ->
                            outcome.ending() != Ending.FAILED
                                && Measure.NODES.of(outcome).isPresent())
                    .forEach(
                        outcome ->
                            table
                                .computeIfAbsent(outcome.origin(), origin -> new HashMap<>())
                                .put(config.name(), outcome)));
    List<Map<String, Outcome>> complete =
        table.values().stream().filter(row -> row.size() == names.size()).toList();
    instances = complete.size();
    limited =
        complete.stream()
            .filter(
                row ->
                    row.values().stream().anyMatch(outcome -> outcome.ending() == Ending.STOPPED))
            .count();
    ablation
        .configs()
        .forEach(
            (subset, name) -> {
              List<Outcome> outcomes =
                  complete.stream().map(row -> requireNonNull(row.get(name))).toList();
              logNodes.put(
                  subset,
                  outcomes.stream()
                      .mapToDouble(
                          outcome ->
                              Math.log(
                                  Measure.NODES.positive(Measure.NODES.of(outcome).orElseThrow())))
                      .toArray());
              if (outcomes.stream().anyMatch(outcome -> outcome.ending() == Ending.STOPPED)) {
                stopped.add(subset);
              }
            });
  }

  boolean knows(long subset) {
    return logNodes.containsKey(subset);
  }

  boolean wasStopped(long subset) {
    return stopped.contains(subset);
  }

  /** The fall in log nodes from one subset to another, on each instance. */
  double[] gains(long from, long to) {
    if (!knows(from) || !knows(to)) {
      throw new BadFolderException("run.json: the ablation lacks a subset that it needs");
    }
    double[] before = requireNonNull(logNodes.get(from));
    double[] after = requireNonNull(logNodes.get(to));
    return IntStream.range(0, instances).mapToDouble(i -> before[i] - after[i]).toArray();
  }

  double gain(long from, long to) {
    return Arrays.stream(gains(from, to)).average().orElse(0);
  }
}
