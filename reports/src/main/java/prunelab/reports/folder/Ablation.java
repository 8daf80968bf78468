package prunelab.reports.folder;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Which subsets of techniques a run compares. A subset is a bit mask over {@code players}.
 *
 * @param from the name of the config without any player
 * @param players the techniques in question, in ladder order
 * @param configs the name of each subset that is run
 * @param orders the sampled orders of the players, or none if every valid subset is run
 * @param ordersEach how many of the orders make a hand, of which each instance is dealt one; 0 if
 *     every instance takes all of them
 * @param common with hands, the subsets that run on every instance, beside those of its own orders
 */
public record Ablation(
    String from,
    String to,
    List<Player> players,
    Map<Long, String> configs,
    List<List<Integer>> orders,
    @JsonSetter(nulls = Nulls.AS_EMPTY) int ordersEach,
    @JsonSetter(nulls = Nulls.AS_EMPTY) List<Long> common) {
  /** One in which every subset runs on every instance. */
  public Ablation(
      String from,
      String to,
      List<Player> players,
      Map<Long, String> configs,
      List<List<Integer>> orders) {
    this(from, to, players, configs, orders, 0, List.of());
  }

  public Ablation {
    if (players.isEmpty() || players.size() >= Long.SIZE) {
      throw new IllegalArgumentException("an ablation needs 1 to 63 players");
    }
    if (ordersEach < 0 || ordersEach > orders.size()) {
      throw new IllegalArgumentException("there are no hands of " + ordersEach + " orders");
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

  /** Which hand an instance is dealt. It goes by the name, and so stays as a folder grows. */
  public int handOf(String instance) {
    if (ordersEach == 0) {
      return 0;
    }
    int hash = instance.lastIndexOf('#');
    String number = instance.substring(hash + 1);
    return Math.floorMod(
        instance.substring(0, hash + 1).hashCode()
            + (number.matches("\\d{1,9}") ? Integer.parseInt(number) : 0),
        orders.size() / ordersEach);
  }

  /** The orders of one hand. */
  public List<List<Integer>> hand(int hand) {
    return ordersEach == 0 ? orders : orders.subList(hand * ordersEach, (hand + 1) * ordersEach);
  }

  /** The subsets that run on every instance. */
  public Set<Long> commonSubsets() {
    return new TreeSet<>(ordersEach == 0 ? configs.keySet() : common);
  }

  /** The subsets that run on the instances of a hand. */
  public Set<Long> subsetsOf(int hand) {
    Set<Long> subsets = commonSubsets();
    for (List<Integer> order : hand(hand)) {
      long subset = 0;
      for (int player : order) {
        subset |= 1L << player;
        subsets.add(subset);
      }
    }
    return subsets;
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
   * @param value that which a switch with values is taken to; else empty
   */
  public record Player(
      String technique,
      long requires,
      @JsonSetter(nulls = Nulls.SET) @Nullable Boolean cuts,
      @JsonSetter(nulls = Nulls.AS_EMPTY) String value) {
    public Player(String technique, long requires) {
      this(technique, requires, null, "");
    }

    /** As a mix has it. */
    public String spelling() {
      return value.isEmpty() ? technique : technique + "=" + value;
    }
  }
}
