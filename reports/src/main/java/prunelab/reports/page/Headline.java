package prunelab.reports.page;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import prunelab.reports.stats.Interval;
import prunelab.reports.stats.Speedup;

/**
 * A finding in plain sentences.
 *
 * @param subject what was measured, or empty
 */
public record Headline(String subject, String lead, List<String> sentences) {
  /** The first sentence leads. */
  public static Headline of(String subject, List<String> sentences) {
    return new Headline(subject, sentences.get(0), sentences.subList(1, sentences.size()));
  }

  /**
   * Names the largest of the gains of some rules, and the next one if the runs cannot tell the two
   * apart.
   */
  public static Optional<String> topRule(Map<String, Speedup> gains, String measure) {
    List<Map.Entry<String, Speedup>> ranked =
        gains.entrySet().stream()
            .filter(gain -> gain.getValue().isEvidence())
            .sorted(Comparator.comparingDouble(gain -> -gain.getValue().factor()))
            .toList();
    return ranked.stream()
        .filter(gain -> end(gain.getValue(), Interval::low) > 1 + 1e-9)
        .findFirst()
        .map(
            top ->
                (gains.size() == 1
                        ? "The rule " + top.getKey() + " gains, in " + measure + ", "
                        : "The rule that matters most in " + measure + " is " + top.getKey() + ": ")
                    + top.getValue().withInterval()
                    + "."
                    + ranked.stream()
                        .filter(
                            other ->
                                !other.equals(top)
                                    && other.getValue().factor() > 1
                                    && end(other.getValue(), Interval::high)
                                        > end(top.getValue(), Interval::low))
                        .findFirst()
                        .map(
                            next ->
                                " These runs cannot tell it from "
                                    + next.getKey()
                                    + ", which gains "
                                    + next.getValue().inWords()
                                    + ".")
                        .orElse(""));
  }

  private static double end(Speedup gain, Function<Interval, Double> end) {
    return Optional.ofNullable(gain.interval()).map(end).orElse(gain.factor());
  }
}
