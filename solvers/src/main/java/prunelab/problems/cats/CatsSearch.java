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
    if (needsBranching(0, 0)) {
      seat(0, 0);
    }
    return new Seating(fewest, weights, bestCarOf);
  }

  /** Enters a node. Most are leaves, and this way they cost no recursive call. */
  private boolean needsBranching(int seated, int cars) {
    search.enter(seated);
    if (search.uses(COST_BOUND) && cars > fewest) {
      // Cars are never given back.
      return search.cut(COST_BOUND, seated);
    }
    if (search.uses(STRICT_BOUND) && cars == fewest) {
      // A tie is no gain either.
      return search.cut(STRICT_BOUND, seated);
    }
    if (seated < weights.length) {
      return true;
    }
    if (cars < fewest) {
      search.found();
      fewest = cars;
      System.arraycopy(carOf, 0, bestCarOf, 0, seated);
    }
    return false;
  }

  private void seat(int cat, int cars) {
    long[] loads = this.loads; // The JIT would read the field again after every call.
    long weight = weights[cat];
    long mostToJoin = capacity - weight;
    for (int car = 0; car < cars; car++) {
      long load = loads[car];
      if (load > mostToJoin) {
        continue;
      }
      if (search.uses(SKIP_EQUAL_LOADS) && hasEarlierTwin(car)) {
        // Cars with equal loads offer the same to all later cats.
        search.cut(SKIP_EQUAL_LOADS, cat);
        continue;
      }
      loads[car] = load + weight;
      carOf[cat] = car;
      if (search.tries(cat, "%d in %d", weight, car + 1) && needsBranching(cat + 1, cars)) {
        seat(cat + 1, cars);
      }
      loads[car] = load;
      if (search.uses(SUM_BOUND) && fewest == sumBound) {
        // No seating beats cars that are as full as the total allows.
        search.cut(SUM_BOUND, cat);
        return;
      }
    }
    loads[cars] = weight;
    carOf[cat] = cars;
    if (search.tries(cat, "%d in %d", weight, cars + 1) && needsBranching(cat + 1, cars + 1)) {
      seat(cat + 1, cars + 1);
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
