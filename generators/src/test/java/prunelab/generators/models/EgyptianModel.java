package prunelab.generators.models;

import prunelab.problems.egyptian.Fraction;

/** Where last-two lists divisors, this tries every pair, without counting nodes. */
final class EgyptianModel extends Model<Fraction> {
  private static final long NONE = Long.MAX_VALUE;

  private final long cap;
  private long bestLast = NONE;

  /** A cap of 0 is none. */
  EgyptianModel(long cap) {
    this.cap = cap == 0 ? Long.MAX_VALUE : cap;
  }

  @Override
  void search(Fraction fraction) {
    for (int terms = 1; bestLast == NONE && terms < cap; terms++) {
      cover(fraction.numerator(), fraction.denominator(), 0, terms);
    }
  }

  /** Covers a/b with so many unit fractions below 1/previous. */
  private void cover(long a, long b, long previous, int terms) {
    node();
    if (terms == 1) {
      finish(a, b, previous);
      return;
    }
    // A term leaves something over, is at least the mean, and leaves room for a larger denominator.
    long first = Math.max(b / a, previous) + 1;
    long last = Math.min(Math.multiplyExact(b, terms) / a, cap - 1);
    boolean atOnce = cuts("last-two", terms == 2 && last - first > 2000);
    for (long term = first; term <= last; term++) {
      long top = a * term - b;
      long bottom = Math.multiplyExact(b, term);
      if (atOnce) {
        finish(top, bottom, term);
      } else if (cuts("best-last", term >= bestLast)) {
        return;
      } else if (!cuts("last-term", terms == 2 && bottom % top != 0)) {
        cover(top, bottom, term, terms - 1);
      }
    }
  }

  private void finish(long a, long b, long previous) {
    if (b % a == 0 && b / a > previous && b / a <= cap) {
      bestLast = Math.min(bestLast, b / a);
    }
  }
}
