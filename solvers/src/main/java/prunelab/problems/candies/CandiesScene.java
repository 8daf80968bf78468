package prunelab.problems.candies;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import prunelab.search.Move;
import prunelab.search.Scene;
import prunelab.search.Solution;

/** The piles, with the taken candies marked, and the basket in words. */
final class CandiesScene {
  private CandiesScene() {}

  static Scene of(Piles piles) {
    int[] colours = piles.colours();
    return Scene.grid(
        piles.height(),
        Piles.COUNT,
        candy -> Integer.toString(colours[candy]),
        path -> path.size() == 1 ? null : taken(colours, path));
  }

  private static Scene.Mark taken(int[] colours, List<Move> path) {
    int[] top = {0, 1, 2, 3};
    Set<Integer> basket = new LinkedHashSet<>();
    int candy = 0;
    for (Move move : path.subList(1, path.size())) {
      int pile = (int) move.first() - 1;
      candy = top[pile];
      top[pile] += Piles.COUNT;
      if (!basket.remove(colours[candy])) {
        basket.add(colours[candy]);
      }
    }
    String held =
        basket.isEmpty()
            ? "empty"
            : Solution.spaced(basket.stream().mapToInt(Integer::intValue).toArray());
    return new Scene.Mark(
        candy,
        Integer.toString(colours[candy]),
        0,
        "Basket: " + held + ". Pairs: " + (path.size() - 1 - basket.size()) / 2 + ".");
  }
}
