package prunelab.problems.packing;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** The sizes in a bin, and how much of that bin a fractional packing uses. */
record BinShare(long[] bin, double amount) {
  /** Amounts that are this close count as equal. */
  static final double TOLERANCE = 1e-5;

  /**
   * Changes so much of the shares, first come first.
   *
   * @param change returns the same array for a bin that it does not apply to
   */
  static List<BinShare> change(List<BinShare> shares, double amount, UnaryOperator<long[]> change) {
    List<BinShare> changed = new ArrayList<>();
    double wanted = amount;
    for (BinShare share : shares) {
      long[] bin = wanted > 0 ? change.apply(share.bin) : share.bin;
      if (bin == share.bin) {
        changed.add(share);
        continue;
      }
      changed.add(new BinShare(bin, Math.min(wanted, share.amount)));
      if (share.amount > wanted + TOLERANCE) {
        changed.add(new BinShare(share.bin, share.amount - wanted));
      }
      wanted -= share.amount;
    }
    return changed;
  }
}
