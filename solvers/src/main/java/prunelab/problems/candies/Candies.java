package prunelab.problems.candies;

import static prunelab.search.WrongAnswerException.require;

import java.util.HashSet;
import java.util.Set;
import prunelab.input.Framing;
import prunelab.input.Tokens;
import prunelab.search.Goal;
import prunelab.search.Problem;
import prunelab.search.Scene;
import prunelab.search.Search;
import prunelab.search.Switchboard;

/** The candies problem. */
public final class Candies implements Problem<Piles, Game> {
  public static final int MAX_HEIGHT = 100;
  public static final int MAX_COLOUR = 1_000_000;

  /** The game ends when the basket holds this many different colours. */
  public static final int BASKET = 5;

  @Override
  public String name() {
    return "candies";
  }

  @Override
  public String summary() {
    return "The most pairs from four piles of candies, with a basket of five";
  }

  @Override
  public Switchboard switchboard() {
    return CandiesTechnique.SWITCHBOARD;
  }

  @Override
  public Framing framing() {
    return Framing.endingWith("0");
  }

  @Override
  public Piles read(Tokens in) {
    int[] colours = new int[Piles.COUNT * in.nextInt("the height of the piles", 1, MAX_HEIGHT)];
    for (int i = 0; i < colours.length; i++) {
      colours[i] = in.nextInt("a colour", 0, MAX_COLOUR);
    }
    return new Piles(colours);
  }

  @Override
  public String write(Piles piles) {
    StringBuilder text = new StringBuilder().append(piles.height()).append('\n');
    for (int i = 0; i < piles.colours().length; i++) {
      text.append(piles.colours()[i]).append((i + 1) % Piles.COUNT == 0 ? '\n' : ' ');
    }
    return text.toString();
  }

  @Override
  public int size(Piles piles) {
    return piles.height();
  }

  @Override
  public Game solve(Piles piles, Search search) {
    Piles renumbered = piles.renumbered();
    return search.isTuned() && CandiesByRows.suits(renumbered)
        ? new CandiesByRows(renumbered, search).bestGame()
        : new CandiesSearch(renumbered, search).bestGame();
  }

  @Override
  public Goal goal() {
    return Goal.MOST;
  }

  @Override
  public void check(Piles piles, Game game) {
    int[] taken = new int[Piles.COUNT];
    Set<Integer> basket = new HashSet<>();
    int pairs = 0;
    for (int pile : game.moves()) {
      require(basket.size() < BASKET, "the game goes on with a full basket");
      require(
          pile >= 0 && pile < Piles.COUNT && taken[pile] < piles.height(), "a move takes no candy");
      int colour = piles.colours()[Piles.COUNT * taken[pile]++ + pile];
      if (!basket.add(colour)) {
        basket.remove(colour);
        pairs++;
      }
    }
    require(pairs == game.pairs(), "the moves make " + pairs + " pairs");
  }

  @Override
  public Scene scene(Piles piles) {
    return CandiesScene.of(piles);
  }
}
