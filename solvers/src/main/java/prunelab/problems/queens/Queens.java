package prunelab.problems.queens;

import prunelab.input.Framing;
import prunelab.input.Tokens;
import prunelab.search.Count;
import prunelab.search.Problem;
import prunelab.search.Scene;
import prunelab.search.Search;
import prunelab.search.Switchboard;

/**
 * The queens problem. An instance is the side of the board; every count up to the largest fits a
 * long.
 */
public final class Queens implements Problem<Integer, Count> {
  public static final int MAX_SIDE = 27;

  @Override
  public String name() {
    return "queens";
  }

  @Override
  public String summary() {
    return "The number of ways to place n queens that do not attack each other";
  }

  @Override
  public Switchboard switchboard() {
    return QueensTechnique.SWITCHBOARD;
  }

  @Override
  public Framing framing() {
    return Framing.endingWith("0");
  }

  @Override
  public Integer read(Tokens in) {
    return in.nextInt("the number of queens", 1, MAX_SIDE);
  }

  @Override
  public String write(Integer side) {
    return side + "\n";
  }

  @Override
  public int size(Integer side) {
    return side;
  }

  @Override
  public Count solve(Integer side, Search search) {
    return Count.of(
        search.isTuned() && side >= QueensByBorders.LEAST_SIDE
            ? QueensByBorders.placements(side, search)
            : new QueensSearch(side, search).placements());
  }

  @Override
  public Scene scene(Integer side) {
    return Scene.grid(
        side,
        side,
        square -> "",
        path ->
            path.size() == 1
                ? null
                : new Scene.Mark(
                    (path.size() - 2) * side + (int) Scene.last(path).first() - 1, "♛"));
  }
}
