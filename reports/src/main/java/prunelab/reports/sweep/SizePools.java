package prunelab.reports.sweep;

import java.util.ArrayList;
import java.util.List;
import prunelab.reports.folder.Origin;
import java.util.SortedMap;
/** Neighbouring sizes, pooled until each point of a chart has enough instances. */
record SizePools(List<Pool> pools, boolean pooled) {
  static final int ENOUGH = 10;
  private static final int MOST_POINTS = 60;

  /** The instances from a size up to that of the next pool. */
  record Pool(int least, long instances, long sumOfSizes) {
    Pool plus(Pool larger) {
      return new Pool(least, instances + larger.instances, sumOfSizes + larger.sumOfSizes);
    }
  }

  /** From the number of instances of each size. */
  static SizePools of(SortedMap<Integer, Long> counts) {
    long total = counts.values().stream().mapToLong(Long::longValue).sum();
    boolean oneEach = total == counts.size() && total <= MOST_POINTS;
    long wanted = oneEach ? 1 : Math.max(Math.min(ENOUGH, total / 2), total / MOST_POINTS);
    List<Pool> pools = new ArrayList<>();
    counts.forEach(
        (size, count) -> {
          if (!pools.isEmpty() && pools.get(pools.size() - 1).instances() < wanted) {
            pools.add(pools.remove(pools.size() - 1).plus(new Pool(size, count, size * count)));
          } else {
            pools.add(new Pool(size, count, size * count));
          }
        });
    int last = pools.size() - 1;
    if (last > 1 && pools.get(last).instances() < wanted) {
      pools.set(last - 1, pools.get(last - 1).plus(pools.remove(last)));
    }
    return new SizePools(pools, pools.size() < counts.size());
  }

  /** The mean size of the instance's pool. */
  double place(Origin origin) {
    int index = pools.size() - 1;
    while (pools.get(index).least() > origin.size()) {
      index--;
    }
    return (double) pools.get(index).sumOfSizes() / (double) pools.get(index).instances();
  }

  String note() {
    var counts = pools.stream().mapToLong(Pool::instances).summaryStatistics();
    return counts.getMax() == 1
        ? "Each point is the one instance of its size."
        : "Each point is the median of "
            + (counts.getMin() < counts.getMax() ? counts.getMin() + " to " : "")
            + counts.getMax()
            + (pooled ? " instances, pooled from neighbouring sizes and drawn at their mean size." : " instances of a size.");
  }
}
