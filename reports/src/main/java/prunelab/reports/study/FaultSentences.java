package prunelab.reports.study;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import prunelab.reports.folder.Evidence;
import prunelab.reports.folder.Status;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Repeat;
import prunelab.reports.model.Results;
import prunelab.reports.model.SuiteResults;
import prunelab.reports.text.Plural;

/** The runs that were wrong or crashed, which a reader must hear of before any figure. */
final class FaultSentences {
  private FaultSentences() {}

  static List<String> of(Results results) {
    List<String> sentences = new ArrayList<>();
    for (SuiteResults suite : results.suites()) {
      for (ConfigResults config : suite.configs()) {
        String who = "In " + suite.name() + ", " + config.name();
        where(config, run -> run.evidence() == Evidence.DISPUTED)
            .ifPresent(where -> sentences.add(who + " has an answer in dispute on " + where));
        where(config, run -> run.status() == Status.WRONG)
            .ifPresent(where -> sentences.add(who + " gave a wrong answer on " + where));
        where(config, run -> run.status() == Status.ERROR)
            .ifPresent(where -> sentences.add(who + " failed with an error on " + where));
      }
    }
    return sentences;
  }

  private static Optional<String> where(ConfigResults config, Predicate<Repeat> faulty) {
    List<String> instances =
        config.outcomes().stream()
            .filter(outcome -> outcome.any(faulty))
            .map(outcome -> outcome.origin().instance())
            .toList();
    return instances.stream()
        .findFirst()
        .map(
            first ->
                Plural.of(instances.size(), "instance")
                    + (instances.size() == 1 ? ": " : ", such as ")
                    + first
                    + ".");
  }
}
