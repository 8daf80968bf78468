package prunelab.problems.sticks;

import prunelab.problems.packing.Packer;
import prunelab.search.Search;

/**
 * The {@code best} solver. A length that divides the total works exactly if the pieces fit into
 * that many bins of that length, since the bins then have no room to spare. {@link Packer} decides
 * that.
 */
final class SticksByPacking {
  private SticksByPacking() {}

  static Partition shortest(int[] pieces, Search search) {
    long[] items = new long[pieces.length];
    int total = 0;
    int longest = 0;
    for (int i = 0; i < items.length; i++) {
      items[i] = pieces[i];
      total += pieces[i];
      longest = Math.max(longest, pieces[i]);
    }
    for (int sticks = total / longest; sticks > 1; sticks--) {
      long[][] bins =
          total % sticks == 0 ? new Packer(items, total / sticks, search).into(sticks) : null;
      if (bins != null) {
        int[] order = new int[pieces.length];
        int placed = 0;
        for (long[] bin : bins) {
          for (long piece : bin) {
            order[placed++] = (int) piece;
          }
        }
        return new Partition(total / sticks, order);
      }
    }
    return new Partition(total, pieces);
  }
}
