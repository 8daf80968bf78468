package prunelab.problems.packing;

/** Bin completion for the largest item first, with a memo of the remainders that have failed. */
final class PlainSearch extends BinCompletion {
  private final Failures failures;

  PlainSearch(Stock stock, long capacity, Failures failures, Budget budget) {
    super(stock.copy(), capacity, budget);
    this.failures = failures;
  }

  @Override
  boolean pack(int bins, long total) {
    if (total == 0 || failures.contains(stock, bins)) {
      return total == 0;
    }
    if (open(stock.largest(), bins, total)) {
      return true;
    }
    failures.add(stock, bins);
    return false;
  }
}
