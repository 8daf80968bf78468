package prunelab.reports.stats;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.statistics.distribution.BinomialDistribution;
import prunelab.reports.model.AnswerOrder;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Outcome;
import prunelab.reports.text.Plural;

/** On how many instances one config does better than another, and on how many worse. */
public record Score(long wins, long losses) {
  /** For the answers of an optimiser, where a limit stopped either side. */
  public static Score ofAnswers(AnswerOrder order, ConfigResults before, ConfigResults after) {
    return order.sign() == 0
        ? new Score(0, 0)
        : of(
            RunPair.all(before, after).stream()
                .filter(
                    pair ->
                        pair.baseline().ending() == Ending.STOPPED
                            || pair.config().ending() == Ending.STOPPED)
                .toList(),
            order::compare);
  }

  /** A config wins where it comes before the baseline in the order. */
  public static Score of(List<RunPair> pairs, Comparator<Outcome> order) {
    List<Integer> signs =
        pairs.stream()
            .map(pair -> Integer.signum(order.compare(pair.config(), pair.baseline())))
            .toList();
    return new Score(Collections.frequency(signs, -1), Collections.frequency(signs, 1));
  }

  public Score reversed() {
    return new Score(losses, wins);
  }

  public boolean loses() {
    return losses > wins;
  }

  /** Whether a fair coin would lose so often with less than this chance. */
  public boolean losesClearly(double tail) {
    return loses()
        && BinomialDistribution.of((int) (losses + wins), 0.5).survivalProbability((int) losses - 1)
            < tail;
  }

  /** Such as {@code better on 1 instance and worse on 5}. */
  public String inWords() {
    return "better on " + Plural.of(wins, "instance") + " and worse on " + losses;
  }
}
