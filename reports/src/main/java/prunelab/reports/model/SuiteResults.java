package prunelab.reports.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import prunelab.reports.folder.Origin;
import prunelab.reports.folder.Suite;

/**
 * The results of one suite, or of a part of its instances.
 *
 * @param configs those with an outcome, in the order in which reports show them
 * @param measures those that a report shows: no time for a nodes-only run in Java
 * @param higherIsBetter the counters that are no cost
 * @param twins the instances that are left out, as each is the very same case as another
 */
public record SuiteResults(
    String name,
    List<ConfigResults> configs,
    List<Measure> measures,
    List<String> higherIsBetter,
    List<Origin> twins,
    AnswerOrder answerOrder) {
  SuiteResults with(List<ConfigResults> others) {
    return new SuiteResults(name, others, measures, higherIsBetter, twins, answerOrder);
  }

  /** Whether some run that a limit stopped has no count in the measure. */
  public boolean lacksBounds(Measure measure) {
    return sound().anyMatch(outcome -> outcome.lacksBound(measure));
  }

  public Optional<ConfigResults> config(String name) {
    return configs.stream().filter(config -> config.name().equals(name)).findFirst();
  }

  /** Whether some run has a cost in the measure that is fit to show. */
  public boolean has(Measure measure) {
    return (!measure.isTime() || measures.contains(measure))
        && sound().anyMatch(outcome -> measure.of(outcome).isPresent());
  }

  /** All the measures that it {@link #has}. */
  public List<Measure> measured() {
    return Stream.concat(
            Stream.of(Measure.TIME).filter(this::has),
            sound().flatMap(outcome -> outcome.counts().measures().stream()))
        .distinct()
        .toList();
  }

  /** The same results, to be shown in these measures. */
  public SuiteResults in(List<Measure> shown) {
    return new SuiteResults(name, configs, shown, higherIsBetter, twins, answerOrder);
  }

  /** Only these configs, in this order. */
  SuiteResults only(List<String> names, Optional<Suite> plan) {
    List<Suite.Config> planned =
        names.stream().flatMap(each -> plan.flatMap(suite -> suite.config(each)).stream()).toList();
    return with(
        names.stream()
            .flatMap(each -> config(each).stream())
            .map(config -> config.among(planned))
            .toList());
  }

  public boolean hasEstimates() {
    return configs.stream().anyMatch(ConfigResults::hasEstimates);
  }

  /** See {@link ConfigResults#withEstimates}. */
  public SuiteResults withEstimates() {
    return with(configs.stream().map(ConfigResults::withEstimates).toList());
  }

  private Stream<Outcome> sound() {
    return configs.stream()
        .flatMap(config -> config.outcomes().stream())
        .filter(outcome -> outcome.ending() != Ending.FAILED);
  }

  /** The instances that any config ran, each once. */
  public List<Origin> origins() {
    // Configs mostly have the very same ones, and lists are quicker to compare than to merge.
    Set<Origin> origins = new LinkedHashSet<>();
    List<Origin> before = List.of();
    for (ConfigResults config : configs) {
      List<Origin> own = config.outcomes().stream().map(Outcome::origin).toList();
      if (!own.equals(before)) {
        origins.addAll(own);
      }
      before = own;
    }
    return List.copyOf(origins);
  }

  /** The suite in parts, one for the instances of each key. */
  public <K extends Comparable<K>> SortedMap<K, SuiteResults> split(Function<Origin, K> key) {
    Map<K, List<ConfigResults>> parts = new LinkedHashMap<>();
    for (ConfigResults config : configs) {
      config.outcomes().stream()
          .collect(Collectors.groupingBy(outcome -> key.apply(outcome.origin())))
          .forEach(
              (part, outcomes) ->
                  parts
                      .computeIfAbsent(part, unused -> new ArrayList<>())
                      .add(config.part(outcomes)));
    }
    SortedMap<K, SuiteResults> suites = new TreeMap<>();
    parts.forEach((part, members) -> suites.put(part, with(members)));
    return suites;
  }
}
