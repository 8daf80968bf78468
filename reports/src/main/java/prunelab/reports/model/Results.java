package prunelab.reports.model;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import prunelab.reports.folder.Origin;
import prunelab.reports.folder.Plan;
import prunelab.reports.folder.RunFolder;

/** All that a report knows of a folder. The same rows in any order give equal results. */
public record Results(List<SuiteResults> suites, Progress progress) {
  /** Reads the folder in one pass. Its plan, if it has one, never keeps a row out. */
  public static Results read(RunFolder folder) throws IOException {
    ResultsBuilder builder = new ResultsBuilder(folder.info());
    folder.forEachRow(builder::add);
    return builder.build();
  }

  /** The same for a run that may have been killed: it may have no rows, or a torn last one. */
  public static Results readWholeRows(RunFolder folder) throws IOException {
    ResultsBuilder builder = new ResultsBuilder(folder.info());
    folder.forEachWholeRow(builder::add);
    return builder.build();
  }

  /** The same, with its instances under other names. */
  public Results renamed(UnaryOperator<Origin> name) {
    return new Results(
        suites.stream()
            .map(
                suite ->
                    suite.with(
                        suite.configs().stream()
                            .map(
                                config ->
                                    config.part(
                                        config.outcomes().stream()
                                            .map(
                                                outcome ->
                                                    new Outcome(
                                                        name.apply(outcome.origin()),
                                                        outcome.repeats(),
                                                        outcome.ending(),
                                                        outcome.counts(),
                                                        outcome.timeMs()))
                                            .toList()))
                            .toList()))
            .toList(),
        progress);
  }

  public Optional<SuiteResults> suite(String name) {
    return suites.stream().filter(suite -> suite.name().equals(name)).findFirst();
  }

  /** The names of the configs of all suites, each once. */
  public List<String> configNames() {
    return suites.stream()
        .flatMap(suite -> suite.configs().stream())
        .map(ConfigResults::name)
        .distinct()
        .toList();
  }

  /** Only these configs, in this order. */
  public Results only(List<String> names, Optional<Plan> plan) {
    return new Results(
        suites.stream()
            .map(suite -> suite.only(names, plan.flatMap(known -> known.suite(suite.name()))))
            .filter(suite -> !suite.configs().isEmpty())
            .toList(),
        progress);
  }
}
