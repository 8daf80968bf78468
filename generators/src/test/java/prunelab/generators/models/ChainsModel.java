package prunelab.generators.models;

import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;

/** The table of sums must change nothing. */
final class ChainsModel extends Model<Integer> {
  private int target;

  @Override
  void search(Integer target) {
    this.target = target;
    int steps = 1;
    while (target > 1 && !extend(List.of(1), steps)) {
      steps++;
    }
  }

  private boolean extend(List<Integer> chain, int steps) {
    node();
    int last = chain.get(chain.size() - 1);
    NavigableSet<Integer> sums = new TreeSet<>();
    chain.forEach(one -> chain.forEach(other -> sums.add(one + other)));
    if (steps == 1) {
      return sums.contains(target);
    }
    double byDoubling = last * Math.pow(2, steps);
    Integer secondBest = sums.lower(2 * last);
    if (cuts("doubling-bound", byDoubling < target)
        || cuts(
            "tail-bound",
            byDoubling != target
                && secondBest != null
                && secondBest * Math.pow(2, steps - 1) < target)) {
      return false;
    }
    NavigableSet<Integer> next = sums.subSet(last, false, target, true);
    for (int element : on("largest-first") ? next.descendingSet() : next) {
      if (extend(with(chain, element), steps - 1)) {
        return true;
      }
    }
    return false;
  }
}
