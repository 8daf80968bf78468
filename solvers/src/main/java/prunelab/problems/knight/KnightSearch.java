package prunelab.problems.knight;

import static prunelab.problems.knight.KnightTechnique.COLOUR_PARITY;
import static prunelab.problems.knight.KnightTechnique.DEAD_END;
import static prunelab.problems.knight.KnightTechnique.MEMO;

import prunelab.search.Memo;
import prunelab.search.Search;

/**
 * The post's backtracking over all knight's paths. Time is exponential in the squares. A count
 * beyond a {@code long} is far out of its reach, and would throw rather than wrap.
 */
final class KnightSearch {
  private final Search search;
  private final Board board;
  private final int[][] moves;
  private final boolean[] visited;
  private final int[] exits;
  private final long[] visitedBits = new long[2];
  private final Memo memo = new Memo();

  KnightSearch(Board board, Search search) {
    this.search = search;
    this.board = board;
    moves = board.moves();
    visited = new boolean[moves.length];
    exits = new int[moves.length];
    for (int square = 0; square < exits.length; square++) {
      exits[square] = moves[square].length;
    }
  }

  long tours() {
    if (search.uses(COLOUR_PARITY) && board.startsOnRarerColour()) {
      // Colours alternate, so the tour would run out of the colour that it started on.
      search.cut(COLOUR_PARITY, Search.ABOVE_ALL);
      return 0;
    }
    visit(board.start(), true);
    return toursFrom(board.start(), 1);
  }

  private long toursFrom(int square, int entered) {
    search.enter(entered);
    int left = visited.length - entered;
    if (left == 0) {
      search.found();
      return 1;
    }
    if (search.uses(DEAD_END) && left > 1 && strandsANeighbour(square)) {
      // That square can be entered only from here, and then the knight is stuck with squares to go.
      search.cut(DEAD_END, entered);
      return 0;
    }
    long key = search.uses(MEMO) ? visitedBits[1] << Byte.SIZE | square : 0;
    long count = search.uses(MEMO) ? memo.get(key, visitedBits[0]) : Memo.ABSENT;
    if (count != Memo.ABSENT) {
      // The order in which the squares were visited does not matter to the rest of the tour.
      search.cut(MEMO, entered);
      return count;
    }
    count = 0;
    for (int next : moves[square]) {
      if (!visited[next] && search.tries(entered, "%d", next)) {
        visit(next, true);

        count = Math.addExact(count, toursFrom(next, entered + 1));
        visit(next, false);
      }
    }
    if (search.uses(MEMO)) {
      memo.put(key, visitedBits[0], count);
    }
    return count;
  }

  private void visit(int square, boolean on) {
    visited[square] = on;
    if (search.uses(MEMO)) {
      visitedBits[square / Long.SIZE] ^= 1L << square;
    }
    if (search.uses(DEAD_END)) {
      for (int neighbour : moves[square]) {
        exits[neighbour] += on ? -1 : 1;
      }
    }
  }

  private boolean strandsANeighbour(int square) {
    for (int neighbour : moves[square]) {
      if (!visited[neighbour] && exits[neighbour] == 0) {
        return true;
      }
    }
    return false;
  }
}
