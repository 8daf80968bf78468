package prunelab.reports.model;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import prunelab.reports.folder.Origin;
import prunelab.reports.folder.Status;

/**
 * One config on one instance. It counts once, however often it was repeated. The last three
 * components follow from the repeats, and are kept because every table and chart asks for them.
 *
 * @param repeats at least one, in order
 * @param ending the worst that happened in any repeat
 * @param counts the median of each over the repeats, or those of a repeat that was stopped
 * @param timeMs the same, with a repeat that the clock stopped at its limit; but see {@link
 *     #ofSeeds}
 */
public record Outcome(
    Origin origin, List<Repeat> repeats, Ending ending, Counts counts, double timeMs) {
  public static Outcome of(Origin origin, List<Repeat> repeats) {
    Ending ending = Ending.SOLVED;
    double[] times = new double[repeats.size()];
    for (int i = 0; i < times.length; i++) {
      Repeat repeat = repeats.get(i);
      times[i] = repeat.chargedMs();
      if (repeat.status().failed()) {
        ending = Ending.FAILED;
      } else if (repeat.status().stopped() && ending == Ending.SOLVED) {
        ending = Ending.STOPPED;
      }
    }
    Arrays.sort(times);
    // What is known of a stopped instance is the bound of the repeat that was stopped.
    return ending == Ending.STOPPED
        ? stopped(origin, repeats)
        : new Outcome(
            origin,
            repeats,
            ending,
            times.length == 1
                ? repeats.get(0).counts()
                : Counts.merged(repeats.stream().map(Repeat::counts).toList(), CostSample::middle),
            CostSample.middle(times));
  }

  /**
   * Repeats with seeds of their own are other searches, and their costs have heavy tails. So it
   * takes their geometric mean.
   */
  static Outcome ofSeeds(Origin origin, List<Repeat> repeats) {
    return new Outcome(
        origin,
        repeats,
        of(origin, repeats).ending,
        Counts.merged(
            repeats.stream().map(Repeat::counts).toList(),
            values -> values.length < repeats.size() ? Double.NaN : geometricMean(values)),
        geometricMean(repeats.stream().mapToDouble(Repeat::chargedMs).toArray()));
  }

  private static double geometricMean(double[] values) {
    double least = Arrays.stream(values).filter(value -> value > 0).min().orElse(0);
    return Math.exp(
        Arrays.stream(values)
            .map(value -> Math.log(Math.max(least, value)))
            .average()
            .orElseThrow());
  }

  private static Outcome stopped(Origin origin, List<Repeat> repeats) {
    Repeat stop = stop(repeats).orElseThrow();
    return new Outcome(origin, repeats, Ending.STOPPED, stop.counts(), stop.chargedMs());
  }

  /** Whether a limit stopped it, and left no value in the measure. */
  public boolean lacksBound(Measure measure) {
    return ending == Ending.STOPPED && measure.of(this).isEmpty();
  }

  /** Whether its finished repeats differ in a count. */
  public boolean varies(Measure measure) {
    return repeats.stream()
            .filter(run -> run.status() == Status.SOLVED)
            .map(measure::of)
            .distinct()
            .count()
        > 1;
  }

  /** The repeat that a limit stopped, if there is one. */
  public Optional<Repeat> stop() {
    return stop(repeats);
  }

  private static Optional<Repeat> stop(List<Repeat> repeats) {
    return repeats.stream().filter(repeat -> repeat.status().stopped()).findFirst();
  }

  /** Empty unless it was solved, with an answer. */
  public Optional<String> answer() {
    return Optional.of(repeats.get(0).answer())
        .filter(answer -> ending == Ending.SOLVED && !answer.isEmpty());
  }

  public Clock clock() {
    return repeats.size() == 1
        ? repeats.get(0).clock()
        : Clock.of(repeats.stream().map(Repeat::clock));
  }

  /** Whether any repeat is such. */
  public boolean any(Predicate<Repeat> such) {
    for (Repeat repeat : repeats) {
      if (such.test(repeat)) {
        return true;
      }
    }
    return false;
  }

  public boolean hasEstimate() {
    return ending == Ending.STOPPED && any(repeat -> repeat.estimate() != null);
  }

  public Outcome withEstimate() {
    return hasEstimate()
        ? of(
            origin,
            repeats.stream().flatMap(repeat -> repeat.estimated().stream()).limit(1).toList())
        : this;
  }
}
