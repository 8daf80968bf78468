package prunelab.problems.flood;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import prunelab.problems.grid.Grid;
import prunelab.search.IntList;
import prunelab.search.Search;

/**
 * The {@code best} solver: the grid as one long bit set, filled 64 cells at a time. A node is a
 * word that has gained tiles. It spreads them as far as they go within the word, and hands them to
 * the up to six words that hold their neighbours. The frame of walls keeps rows apart.
 */
final class FloodByWords {
  private static final long LOW_BITS = 0x0101010101010101L;

  /** Gathers the low bit of each byte into the top byte. */
  private static final long GATHER = 0x0102040810204080L;

  private final Search search;
  private final int stride;
  private final long[] unreached;
  private final long[] fresh;
  private final IntList pending = new IntList();

  FloodByWords(Grid grid, Search search) {
    this.search = search;
    stride = grid.stride();
    byte[] cells = grid.cells();
    // Spare words on both sides, so that a neighbour's word always exists.
    int margin = stride / Long.SIZE + 1;
    unreached = new long[cells.length / Long.SIZE + 1 + 2 * margin];
    fresh = new long[unreached.length];
    ByteBuffer bytes = ByteBuffer.wrap(cells).order(ByteOrder.LITTLE_ENDIAN);
    // The last row is wall, so on all but the narrowest grids no tile is left to the second loop.
    int cell = 0;
    for (; cell + Long.BYTES <= cells.length; cell += Long.BYTES) {
      long eight = bytes.getLong(cell);
      // Of the three letters, only the wall's code is odd, and only the start's has bit 6.
      unreached[margin + (cell >>> 6)] |= (((~eight & LOW_BITS) * GATHER) >>> 56) << cell;
      if ((eight & (LOW_BITS << 6)) != 0) {
        offer(
            margin + (cell >>> 6),
            1L << (cell + Long.numberOfTrailingZeros(eight & (LOW_BITS << 6)) / 8));
      }
    }
    for (; cell < cells.length; cell++) {
      unreached[margin + (cell >>> 6)] |= (~cells[cell] & 1L) << cell;
      offer(margin + (cell >>> 6), cells[cell] == FloodFill.START ? 1L << cell : 0);
    }
  }

  long tiles() {
    int words = stride >>> 6;
    int shift = stride & 63;
    long tiles = 0;
    while (pending.size() > 0) {
      search.enter();
      int word = pending.removeLast();
      long gained = spread(fresh[word], unreached[word]);
      fresh[word] = 0;
      unreached[word] ^= gained;
      tiles += Long.bitCount(gained);
      long up = gained << (Long.SIZE - 1 - shift) << 1;
      long down = gained >>> (Long.SIZE - 1 - shift) >>> 1;
      offer(word - 1, gained << 63);
      offer(word + 1, gained >>> 63);
      offer(word - words - 1, up);
      offer(word + words + 1, down);
      if (words > 0) {
        offer(word - words, gained >>> shift);
        offer(word + words, gained << shift);
      }
    }
    return tiles;
  }

  /**
   * An addition carries a seed to the top of its run of tiles, and with the bits reversed to the
   * bottom.
   */
  private long spread(long seeds, long open) {
    long mirrored = Long.reverse(open);
    long gained = seeds;
    while (true) {
      gained |= ((open + gained) ^ open) & open;
      gained |= Long.reverse(((mirrored + Long.reverse(gained)) ^ mirrored) & mirrored);
      long more = stride < Long.SIZE ? (gained << stride | gained >>> stride) & open & ~gained : 0;
      if (more == 0) {
        return gained;
      }
      gained |= more;
    }
  }

  private void offer(int word, long cells) {
    long tiles = cells & unreached[word];
    if (tiles != 0) {
      if (fresh[word] == 0) {
        pending.add(word);
      }
      fresh[word] |= tiles;
    }
  }
}
