package prunelab.problems.packing;

/**
 * A column of the relaxation: a bin, or an exchange, in which an item takes a larger one's place at
 * no cost. Exchanges keep the prices in the order of the sizes, which saves most of the pivots
 * (Valério de Carvalho).
 *
 * @param replaced the larger kind of an exchange, or -1 for a bin
 */
record Column(int[] kinds, int replaced) {
  static Column bin(int... kinds) {
    return new Column(kinds, -1);
  }

  boolean isBin() {
    return replaced < 0;
  }

  /** The total of what the column packs, if each kind has the given value. */
  double weigh(double[] values) {
    double sum = isBin() ? 0 : -values[replaced];
    for (int kind : kinds) {
      sum += values[kind];
    }
    return sum;
  }

  /** Its worth less its cost. */
  double gain(double[] prices) {
    return weigh(prices) - (isBin() ? 1 : 0);
  }
}
