package prunelab.problems.knight;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import prunelab.search.Count;
import prunelab.search.Parts;
import prunelab.search.Search;

/**
 * The {@code best} solver: dynamic programming over a {@link Frontier}, as in Knuth's SIMPATH, but
 * it keeps only one step's counts and never the diagram.
 *
 * <p>It takes the squares row by row along the longer side, and chooses each one's moves to later
 * squares. Those reach two rows ahead, so the past matters only through the next two rows, and
 * choices that agree there are counted together. The work is linear in the longer side. A node is
 * one state.
 */
final class KnightByFrontier {
  /** The largest board whose tours are known to fit a {@code long}: the 8 x 8 one has 2 x 10^16. */
  private static final int MOST_SQUARES_IN_A_LONG = 64;

  /**
   * Odd, so a count modulo this and modulo 2^64 is fixed up to 2^118, and small enough to add up
   * parts.
   */
  private static final long SECOND_MODULUS = (1L << 54) - 1;

  /** The boards of a file that have been counted, each in its {@link Board#standard} form. */
  private final Map<String, Count> known = new HashMap<>();

  static boolean suits(Board board) {
    return 2 * Math.min(board.rows(), board.columns()) + 1 <= Frontier.MOST_SLOTS;
  }

  Count tours(Board given, Search search) {
    Board board = given.standard();
    String key = board.rows() + " " + board.columns() + " " + board.start();
    Count count = known.get(key);
    if (count == null) {
      count =
          board.squares() == 1 || board.startsOnRarerColour()
              ? Count.of(board.squares() == 1 ? 1 : 0)
              : exactly(board, search);
      known.put(key, count);
    }
    return count;
  }

  private static Count exactly(Board board, Search search) {
    long low = count(board, 0, search);
    if (board.squares() <= MOST_SQUARES_IN_A_LONG) {
      return Count.of(low);
    }
    BigInteger word = BigInteger.ONE.shiftLeft(Long.SIZE);
    BigInteger modulus = BigInteger.valueOf(SECOND_MODULUS);
    BigInteger first = BigInteger.valueOf(low).mod(word);
    BigInteger words =
        BigInteger.valueOf(count(board, SECOND_MODULUS, search))
            .subtract(first)
            .multiply(word.modInverse(modulus))
            .mod(modulus);
    return new Count(first.add(words.multiply(word)).toString());
  }

  private static long count(Board board, long modulus, Search search) {
    int slots = 2 * board.columns() + 1;
    int bits = board.columns() < 6 ? 0 : 2 * board.columns() - 7;
    StateShard[][] layers = {shards(bits, modulus), shards(bits, modulus)};
    long first = Frontier.CLOSED;
    for (int square = 0; square < Math.min(slots, board.squares()); square++) {
      first = Frontier.set(first, square, square);
    }
    layers[0][0].add(
        board.start() < slots ? Frontier.join(first, Frontier.TOUR_END, board.start()) : first, 1);
    int[][] moves = board.moves();
    long tours = 0;
    for (int square = 0; square < board.squares(); square++) {
      Round round =
          new Round(
              new SquareStep(board, moves, square, slots),
              layers[square % 2],
              layers[1 - square % 2]);
      tours += Parts.sum(1 << bits, round, search);
      tours = modulus == 0 ? tours : tours % modulus;
    }
    return tours;
  }

  private static StateShard[] shards(int bits, long modulus) {
    StateShard[] shards = new StateShard[1 << bits];
    for (int i = 0; i < shards.length; i++) {
      shards[i] = new StateShard(bits, modulus);
    }
    return shards;
  }

  private record Round(SquareStep step, StateShard[] from, StateShard[] to) implements Parts.Part {
    @Override
    public long count(int part, Search search) {
      to[part].refill(from, part, step, search);
      return to[part].tours;
    }
  }
}
