package prunelab.problems.packing;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** The sizes in a bin, and how much of that bin a fractional packing uses. */
record Share(long[] bin, double amount) {
  /** Amounts that are this close count as equal. */
  static final double TOLERANCE = 1e-5;

  /**
   * Changes so much of the shares, first come first.
   *
   * @param change returns the same array for a bin that it does not apply to
   */
  static List<Share> change(List<Share> shares, double amount, UnaryOperator<long[]> change) {
    List<Share> changed = new ArrayList<>();
    double wanted = amount;
    for (Share share : shares) {
      long[] bin = wanted > 0 ? change.apply(share.bin) : share.bin;
      if (bin == share.bin) {
        changed.add(share);
        continue;
      }
      changed.add(new Share(bin, Math.min(wanted, share.amount)));
      if (share.amount > wanted + TOLERANCE) {
        changed.add(new Share(share.bin, share.amount - wanted));
      }
      wanted -= share.amount;
    }
    return changed;
  }
}
