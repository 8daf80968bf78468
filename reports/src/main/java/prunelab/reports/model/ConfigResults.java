package prunelab.reports.model;

import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import prunelab.reports.folder.Evidence;
import prunelab.reports.folder.Origin;
import prunelab.reports.folder.Suite;

/**
 * What one config did in one suite.
 *
 * @param sameAs another config that is the very same search, if the plan names one
 * @param process whether it is a program of its own, whose times include its start
 * @param round configs took turns with each other only if theirs are equal
 * @param outcomes one an instance; configs pair up by {@link Outcome#origin()}
 * @param cuts by technique, summed over the first repeat; empty in a part of a suite
 * @param rule what it does, in a few words; empty if its name says so, or nothing is known
 */
public record ConfigResults(
    String name,
    @Nullable String sameAs,
    boolean process,
    int round,
    List<Outcome> outcomes,
    Map<String, Long> cuts,
    String rule) {
  public ConfigResults(String name, @Nullable String sameAs, List<Outcome> outcomes) {
    this(name, sameAs, false, 0, outcomes, Map.of(), "");
  }

  /** Whether any run was wrong, failed or in dispute. */
  public boolean hasFault() {
    return outcomes.stream()
        .anyMatch(
            outcome ->
                outcome.any(run -> run.status().failed() || run.evidence() == Evidence.DISPUTED));
  }

  /** The same config on some of its instances. */
  ConfigResults part(List<Outcome> some) {
    return new ConfigResults(name, sameAs, process, round, some, Map.of(), rule);
  }

  /** The same on the instances that are wanted. */
  public ConfigResults on(Predicate<Origin> wanted) {
    return part(outcomes.stream().filter(outcome -> wanted.test(outcome.origin())).toList());
  }

  /** Whether its repeats show that a count is the same in every run of an instance. */
  public boolean repeatsAgree(Measure measure) {
    List<Outcome> repeated =
        outcomes.stream()
            .filter(outcome -> outcome.ending() == Ending.SOLVED && outcome.repeats().size() > 1)
            .toList();
    return !repeated.isEmpty() && repeated.stream().noneMatch(outcome -> outcome.varies(measure));
  }

  /** The solved instances for whose answer nothing vouches; empty where the rows do not say. */
  public OptionalLong unchecked() {
    List<Outcome> solved =
        outcomes.stream().filter(outcome -> outcome.ending() == Ending.SOLVED).toList();
    return solved.stream()
            .anyMatch(outcome -> outcome.repeats().get(0).evidence() == Evidence.UNKNOWN)
        ? OptionalLong.empty()
        : OptionalLong.of(
            solved.stream()
                .filter(outcome -> outcome.any(run -> run.evidence().isUnchecked()))
                .count());
  }

  /** A label says how a config differs from the others, so it changes with them. */
  ConfigResults among(List<Suite.Config> shown) {
    String newRule =
        shown.stream()
            .filter(config -> config.name().equals(name))
            .findFirst()
            .map(config -> RuleName.of(config, shown))
            .orElse("");
    boolean twinShown = shown.stream().anyMatch(config -> config.name().equals(sameAs));
    return new ConfigResults(
        name, twinShown ? sameAs : null, process, round, outcomes, cuts, newRule);
  }

  public boolean hasEstimates() {
    return outcomes.stream().anyMatch(Outcome::hasEstimate);
  }

  /** As if each stopped run had gone as its estimate says. Whatever shows this must be marked. */
  public ConfigResults withEstimates() {
    return part(outcomes.stream().map(Outcome::withEstimate).toList());
  }

  /** The name with its rule, such as {@code L07 (+first-piece)} or {@code L08 (= L07)}. */
  public String label() {
    String aside = sameAs == null ? rule : "= " + sameAs;
    return aside.isEmpty() ? name : name + " (" + aside + ")";
  }

  /** That of its solved instances if it has any, since a worker that dies leaves only wall time. */
  public Clock clock() {
    Ending telling = count(Ending.SOLVED) > 0 ? Ending.SOLVED : Ending.STOPPED;
    return Clock.of(
        outcomes.stream().filter(outcome -> outcome.ending() == telling).map(Outcome::clock));
  }

  public long count(Ending ending) {
    return outcomes.stream().filter(outcome -> outcome.ending() == ending).count();
  }

  /** Such as {@code 31/40}. */
  public String solvedOfAll() {
    return count(Ending.SOLVED) + "/" + outcomes.size();
  }

  public CostSample sample(Measure measure) {
    return CostSample.of(outcomes, measure);
  }

  /** The longest time limit of any run, if there was one. */
  public OptionalDouble timeLimitMs() {
    return outcomes.stream()
        .flatMap(outcome -> outcome.repeats().stream())
        .mapToDouble(Repeat::timeLimitMs)
        .filter(limit -> limit > 0)
        .max();
  }
}
