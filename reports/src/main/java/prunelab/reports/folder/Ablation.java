package prunelab.reports.folder;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Which subsets of techniques a run compares. A subset is a bit mask over {@code players}.
 *
 * @param from the name of the config without any player
 * @param players the techniques in question, in ladder order
 * @param configs the name of each subset that is run
 * @param orders the sampled orders of the players, or none if every valid subset is run
 */
public record Ablation(
    String from,
    String to,
    List<Player> players,
    Map<Long, String> configs,
    List<List<Integer>> orders) {
  public Ablation {
    if (players.isEmpty() || players.size() >= Long.SIZE) {
      throw new IllegalArgumentException("an ablation needs 1 to 63 players");
    }
    List<Integer> everyone = IntStream.range(0, players.size()).boxed().toList();
    for (int player : everyone) {
      if (players.get(player).requires() >>> player != 0) {
        throw new IllegalArgumentException(
            players.get(player).technique() + " may require only the players before it");
      }
    }
    for (List<Integer> order : orders) {
      if (!order.stream().sorted().toList().equals(everyone)) {
        throw new IllegalArgumentException("the order " + order + " must have each player once");
      }
    }
  }

  /** Whether both lead between the same configs by the same techniques, whatever they sample. */
  public boolean asksTheSameAs(Ablation other) {
    return from.equals(other.from) && to.equals(other.to) && ladder().equals(other.ladder());
  }

  private List<Player> ladder() {
    return players.stream().map(player -> new Player(player.technique, player.requires)).toList();
  }

  /**
   * A technique.
   *
   * @param requires the subset of the players that it requires, directly or not
   * @param cuts whether it removes branches; null for a program's switch, and in format 1
   */
  public record Player(
      String technique, long requires, @JsonSetter(nulls = Nulls.SET) @Nullable Boolean cuts) {
    public Player(String technique, long requires) {
      this(technique, requires, null);
    }
  }
}
