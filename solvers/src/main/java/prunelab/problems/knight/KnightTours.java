package prunelab.problems.knight;

import prunelab.input.Framing;
import prunelab.input.Tokens;
import prunelab.search.Count;
import prunelab.search.Problem;
import prunelab.search.Scene;
import prunelab.search.Search;
import prunelab.search.Switchboard;

/** The knight's tours problem. */
public final class KnightTours implements Problem<Board, Count> {
  public static final int MAX_SQUARES = 81;

  @Override
  public String name() {
    return "knight-tours";
  }

  @Override
  public String summary() {
    return "The number of open knight's tours from a given square";
  }

  @Override
  public Switchboard switchboard() {
    return KnightTechnique.SWITCHBOARD;
  }

  @Override
  public Framing framing() {
    return Framing.COUNT_FIRST;
  }

  @Override
  public Board read(Tokens in) {
    int rows = in.nextInt("the number of rows", 1, MAX_SQUARES);
    int columns =
        in.nextInt(
            "the number of columns, for at most " + MAX_SQUARES + " squares,",
            1,
            MAX_SQUARES / rows);
    return new Board(
        rows,
        columns,
        in.nextInt("the start's row", 0, rows - 1),
        in.nextInt("the start's column", 0, columns - 1));
  }

  @Override
  public String write(Board board) {
    return board.rows()
        + " "
        + board.columns()
        + " "
        + board.startRow()
        + " "
        + board.startColumn()
        + "\n";
  }

  @Override
  public int size(Board board) {
    return Math.max(board.rows(), board.columns());
  }

  @Override
  public Count solve(Board board, Search search) {
    return search.isTuned() && KnightByFrontier.suits(board)
        ? search.shared(KnightByFrontier.class, new KnightByFrontier()).tours(board, search)
        : Count.of(new KnightSearch(board, search).tours());
  }

  @Override
  public Scene scene(Board board) {
    return Scene.grid(
        board.rows(),
        board.columns(),
        square -> "",
        path ->
            new Scene.Mark(
                path.size() == 1 ? board.start() : (int) Scene.last(path).first(),
                Integer.toString(path.size())));
  }
}
