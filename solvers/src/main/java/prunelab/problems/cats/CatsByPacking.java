package prunelab.problems.cats;

import prunelab.problems.packing.Packer;
import prunelab.search.Search;

/** The {@code best} solver: asks {@link Packer} for ever more cars, from the sum bound up. */
final class CatsByPacking {
  private CatsByPacking() {}

  static Seating fewestCars(Herd herd, Search search) {
    Packer packer = new Packer(herd.weights(), herd.capacity(), search);
    long[][] cars = null;
    for (int count = herd.sumBound(); cars == null; count++) {
      cars = packer.into(count);
    }
    Seating seating =
        new Seating(cars.length, new long[herd.weights().length], new int[herd.weights().length]);
    int cat = 0;
    for (int car = 0; car < cars.length; car++) {
      for (long weight : cars[car]) {
        seating.weights()[cat] = weight;
        seating.carOf()[cat++] = car;
      }
    }
    return seating;
  }
}
