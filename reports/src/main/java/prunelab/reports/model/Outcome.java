package prunelab.reports.model;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import prunelab.reports.folder.Origin;

/**
 * One config on one instance. It counts once, however often it was repeated. The last three
 * components follow from the repeats, and are kept because every table and chart asks for them.
 *
 * @param repeats at least one, in order
 * @param ending the worst that happened in any repeat
 * @param counts the highest of each, which is that of the repeat that got furthest
 * @param timeMs the median of the {@link #decisiveRepeats}
 */
public record Outcome(
    Origin origin, List<Repeat> repeats, Ending ending, Counts counts, double timeMs) {
  public static Outcome of(Origin origin, List<Repeat> repeats) {
    Ending ending = Ending.SOLVED;
    Counts counts = repeats.get(0).counts();
    for (Repeat repeat : repeats) {
      counts = counts.max(repeat.counts());
      if (repeat.status().failed()) {
        ending = Ending.FAILED;
      } else if (repeat.status().stopped() && ending == Ending.SOLVED) {
        ending = Ending.STOPPED;
      }
    }
    double[] times = decisive(repeats, ending).mapToDouble(Repeat::timeMs).toArray();
    Arrays.sort(times);
    return new Outcome(origin, repeats, ending, counts, Sample.middle(times));
  }

  /**
   * The repeats that measure it: all, or the stopped ones if there are any. They search the same
   * tree, so one that lacks a count takes it from {@link #counts}.
   */
  public List<Repeat> decisiveRepeats() {
    return decisive(repeats, ending).map(repeat -> repeat.orCounts(counts)).toList();
  }

  /** Empty unless it was solved, with an answer. */
  public Optional<String> answer() {
    return Optional.of(repeats.get(0).answer())
        .filter(answer -> ending == Ending.SOLVED && !answer.isEmpty());
  }

  public Clock clock() {
    return Clock.of(decisive(repeats, ending).map(Repeat::clock));
  }

  private static Stream<Repeat> decisive(List<Repeat> repeats, Ending ending) {
    return repeats.stream().filter(repeat -> ending != Ending.STOPPED || repeat.status().stopped());
  }

  public boolean hasEstimate() {
    return ending == Ending.STOPPED
        && repeats.stream().anyMatch(repeat -> repeat.estimate() != null);
  }

  public Outcome withEstimate() {
    return hasEstimate()
        ? of(
            origin,
            repeats.stream().flatMap(repeat -> repeat.estimated().stream()).limit(1).toList())
        : this;
  }
}
