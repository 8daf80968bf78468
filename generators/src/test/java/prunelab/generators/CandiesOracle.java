package prunelab.generators;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import prunelab.problems.candies.Candies;
import prunelab.problems.candies.Game;
import prunelab.problems.candies.Piles;

final class CandiesOracle implements Oracle<Piles, Game> {
  @Override
  public Candies problem() {
    return new Candies();
  }

  @Override
  public List<Integer> smallSizes() {
    return List.of(1, 2, 3);
  }

  @Override
  public String bruteForce(Piles piles) {
    return "" + pairs(piles, new int[4], new HashSet<>());
  }

  private static int pairs(Piles piles, int[] taken, Set<Integer> basket) {
    int most = 0;
    for (int pile = 0; pile < 4 && basket.size() < 5; pile++) {
      if (taken[pile] < piles.height()) {
        int[] next = taken.clone();
        int colour = piles.colours()[4 * next[pile]++ + pile];
        Set<Integer> after = new HashSet<>(basket);
        boolean paired = after.remove(colour) || !after.add(colour);
        most = Math.max(most, (paired ? 1 : 0) + pairs(piles, next, after));
      }
    }
    return most;
  }

  @Override
  public List<Game> spoiled(Piles piles, Game right) {
    return List.of(
        new Game(right.pairs() + 1, right.moves()),
        new Game(right.pairs(), new int[piles.height() + 1]));
  }

  @Override
  public Piles hard() {
    return new Piles(IntStream.range(0, 80).map(i -> i % 3).toArray());
  }
}
