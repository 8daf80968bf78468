package prunelab.problems.cats;

/** The cats' weights, each at most the capacity of a car. Their sum fits a {@code long}. */
public record Herd(long capacity, long[] weights) {
  /** The cars that the weight alone needs. */
  int sumBound() {
    long total = 0;
    for (long weight : weights) {
      total += weight;
    }
    return (int) ((total + capacity - 1) / capacity);
  }
}
