package prunelab.problems.cats;

import static prunelab.problems.cats.CatsTechnique.COST_BOUND;
import static prunelab.problems.cats.CatsTechnique.LARGEST_FIRST;
import static prunelab.problems.cats.CatsTechnique.SKIP_EQUAL_LOADS;
import static prunelab.problems.cats.CatsTechnique.STRICT_BOUND;
import static prunelab.problems.cats.CatsTechnique.SUM_BOUND;

import prunelab.search.Search;
import prunelab.search.Sorting;

/**
 * The post's branch and bound: each cat in turn joins a car that has room, or takes a new one. Time
 * is exponential in the n cats, space is O(n), and the recursion is n deep.
 */
final class CatsSearch {
  private final Search search;
  private final long[] weights;
  private final long capacity;
  private final int sumBound;
  private final long[] loads;
  private final int[] carOf;
  private final int[] bestCarOf;
  private int fewest = Integer.MAX_VALUE;

  CatsSearch(Herd herd, Search search) {
    this.search = search;
    weights = herd.weights().clone();
    if (search.uses(LARGEST_FIRST)) {
      // Heavy cats fit in few cars, so the top of the tree stays narrow.
      Sorting.descending(weights);
    }
    capacity = herd.capacity();
    sumBound = herd.sumBound();
    loads = new long[weights.length];
    carOf = new int[weights.length];
    bestCarOf = new int[weights.length];
  }

  Seating fewestCars() {
    seat(0, 0);
    return new Seating(fewest, weights, bestCarOf);
  }

  private void seat(int cat, int cars) {
    search.enter();
    if (search.uses(COST_BOUND) && cars > fewest) {
      // Cars are never given back.
      search.cut(COST_BOUND);
      return;
    }
    if (search.uses(STRICT_BOUND) && cars == fewest) {
      // A tie is no gain either.
      search.cut(STRICT_BOUND);
      return;
    }
    if (cat == weights.length) {
      if (cars < fewest) {
        fewest = cars;
        System.arraycopy(carOf, 0, bestCarOf, 0, cat);
      }
      return;
    }
    long[] loads = this.loads; // The JIT would read the field again after every call.
    long weight = weights[cat];
    // The last car is the new one, which is still empty.
    for (int car = 0; car <= cars; car++) {
      if (loads[car] + weight > capacity) {
        continue;
      }
      if (search.uses(SUM_BOUND) && fewest == sumBound) {
        // No seating beats cars that are as full as the total allows.
        search.cut(SUM_BOUND);
        return;
      }
      if (search.uses(SKIP_EQUAL_LOADS) && hasEarlierTwin(car)) {
        // Cars with equal loads offer the same to all later cats.
        search.cut(SKIP_EQUAL_LOADS);
        continue;
      }
      loads[car] += weight;
      carOf[cat] = car;
      seat(cat + 1, Math.max(cars, car + 1));
      loads[car] -= weight;
    }
  }

  private boolean hasEarlierTwin(int car) {
    search.work(car);
    for (int earlier = 0; earlier < car; earlier++) {
      if (loads[earlier] == loads[car]) {
        return true;
      }
    }
    return false;
  }
}
