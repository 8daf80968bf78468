package prunelab.problems.packing;

/**
 * A price for each kind of item, and the most that one bin can be worth. However the prices were
 * found, this bounds the number of bins exactly, because it is all in whole numbers (Farley's
 * bound).
 */
record Prices(long[] ofKind, long ofBestBin) {
  /** The bins that the stock needs at least. The stock must be part of the one that was priced. */
  int binsNeeded(Stock stock) {
    return ofBestBin == 0 ? 0 : (int) ((stock.weigh(ofKind) + ofBestBin - 1) / ofBestBin);
  }
}
