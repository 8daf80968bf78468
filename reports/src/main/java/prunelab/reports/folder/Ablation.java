package prunelab.reports.folder;

import java.util.List;
import java.util.Map;

/**
 * Which subsets of techniques a run compares. A subset is a bit mask over {@code players}.
 *
 * @param from the name of the config without any player
 * @param players the techniques in question, in the post's order
 * @param configs the name of each subset that is run
 * @param orders the sampled orders of the players, or none if every valid subset is run
 */
public record Ablation(
    String from,
    String to,
    List<Player> players,
    Map<Long, String> configs,
    List<List<Integer>> orders) {
  /** A technique, and the subset of the players that it requires, directly or not. */
  public record Player(String technique, long requires) {}
}
