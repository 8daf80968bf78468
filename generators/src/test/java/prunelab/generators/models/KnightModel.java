package prunelab.generators.models;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import prunelab.problems.knight.Board;

final class KnightModel extends Model<Board> {
  private record State(int square, BitSet unvisited) {}

  private final Set<State> counted = new HashSet<>();
  private final List<BitSet> moves = new ArrayList<>();

  @Override
  void search(Board board) {
    int columns = board.columns();
    int squares = board.rows() * columns;
    int start = board.startRow() * columns + board.startColumn();
    int ownColour = 0;
    for (int from = 0; from < squares; from++) {
      moves.add(new BitSet());
      for (int to = 0; to < squares; to++) {
        int down = from / columns - to / columns;
        int across = from % columns - to % columns;
        moves.get(from).set(to, down * down + across * across == 5);
      }
      ownColour +=
          (from / columns + from % columns + board.startRow() + board.startColumn() + 1) % 2;
    }
    if (!cuts("colour-parity", 2 * ownColour < squares)) {
      BitSet all = new BitSet();
      all.set(0, squares);
      visit(start, all);
    }
  }

  private void visit(int square, BitSet before) {
    node();
    BitSet unvisited = (BitSet) before.clone();
    unvisited.clear(square);
    int[] onward = moves.get(square).stream().filter(unvisited::get).toArray();
    boolean strands =
        Arrays.stream(onward).anyMatch(next -> !moves.get(next).intersects(unvisited));
    if (unvisited.isEmpty()
        || cuts("dead-end", strands && unvisited.cardinality() > 1)
        || cuts("memo", !counted.add(new State(square, unvisited)))) {
      return;
    }
    for (int next : onward) {
      visit(next, unvisited);
    }
  }
}
