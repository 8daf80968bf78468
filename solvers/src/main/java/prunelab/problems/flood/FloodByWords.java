package prunelab.problems.flood;

import prunelab.search.Search;

/**
 * The {@code best} solver, which fills 64 cells at a time. A node is a word that is offered tiles.
 * It spreads them as far as they go within the word, and offers them to the four words around it.
 */
final class FloodByWords {
  private FloodByWords() {}

  static long tiles(Room room, Search search) {
    int words = Room.wordsInARow(room.width());
    long[] unreached = room.tiles().clone();
    long[] offered = new long[unreached.length];
    // A ring that no word is in twice. In a queue, offers pile up; a stack takes them one by one.
    int[] queue = new int[2 * Integer.highestOneBit(unreached.length)];
    int tail = offer(unreached, offered, queue, 0, room.start() >>> 6, 1L << room.start());
    long tiles = 0;
    for (int head = 0; head != tail; head++) {
      search.enter();
      int word = queue[head & (queue.length - 1)];
      long gained = spread(offered[word], unreached[word]);
      offered[word] = 0;
      unreached[word] ^= gained;
      tiles += Long.bitCount(gained);
      tail = offer(unreached, offered, queue, tail, word - words, gained);
      tail = offer(unreached, offered, queue, tail, word + words, gained);
      if (words > 1) {
        tail = offer(unreached, offered, queue, tail, word - 1, gained << 63);
        tail = offer(unreached, offered, queue, tail, word + 1, gained >>> 63);
      }
    }
    return tiles;
  }

  /**
   * Steps that double take a seed to the bottom of its run of tiles, and an addition to the top.
   */
  private static long spread(long seeds, long open) {
    long gained = seeds;
    long runs = open;
    for (int doubling = 0; doubling < 6; doubling++) {
      gained |= runs & (gained >>> (1 << doubling));
      runs &= runs >>> (1 << doubling);
    }
    return gained | (((open + seeds) ^ open) & open);
  }

  /**
   * Returns the new tail. Whether a word joins the queue is hard to foresee, so that takes no
   * branch.
   */
  private static int offer(
      long[] unreached, long[] offered, int[] queue, int tail, int word, long cells) {
    long before = offered[word];
    long tiles = cells & unreached[word];
    offered[word] = before | tiles;
    queue[tail & (queue.length - 1)] = word;
    return tail + (int) (((tiles | -tiles) & ~(before | -before)) >>> 63);
  }
}
