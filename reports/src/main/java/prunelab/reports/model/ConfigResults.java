package prunelab.reports.model;

import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * What one config did in one suite.
 *
 * @param sameAs another config that is the very same search, if the plan names one
 * @param outcomes one an instance; configs pair up by {@link Outcome#origin()}
 * @param cuts by technique, summed over the first repeat; empty in a part of a suite
 */
public record ConfigResults(
    String name, @Nullable String sameAs, List<Outcome> outcomes, Map<String, Long> cuts) {
  public ConfigResults(String name, @Nullable String sameAs, List<Outcome> outcomes) {
    this(name, sameAs, outcomes, Map.of());
  }

  public long count(Verdict verdict) {
    return outcomes.stream().filter(outcome -> outcome.verdict() == verdict).count();
  }

  public Sample sample(Measure measure) {
    return Sample.of(outcomes, measure);
  }

  /** The longest time limit of any run, if there was one. */
  public OptionalDouble timeLimitMs() {
    return outcomes.stream()
        .flatMap(outcome -> outcome.runs().stream())
        .mapToDouble(Run::timeLimitMs)
        .filter(limit -> limit > 0)
        .max();
  }
}
