package prunelab.generators;

import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import prunelab.problems.cats.Cats;
import prunelab.problems.cats.Herd;
import prunelab.problems.cats.Seating;

final class CatsOracle implements Oracle<Herd, Seating> {
  @Override
  public Cats problem() {
    return new Cats();
  }

  @Override
  public List<Integer> smallSizes() {
    return List.of(1, 2, 5, 7, 9, 10);
  }

  /** The fewest cars for each subset of the cats. */
  @Override
  public String bruteForce(Herd herd) {
    int[] cars = new int[1 << herd.weights().length];
    long[] weight = new long[cars.length];
    for (int set = 1; set < cars.length; set++) {
      weight[set] = weight[set & (set - 1)] + herd.weights()[Integer.numberOfTrailingZeros(set)];
      cars[set] = Integer.MAX_VALUE;
      for (int car = set; car > 0; car = (car - 1) & set) {
        if (weight[car] <= herd.capacity()) {
          cars[set] = Math.min(cars[set], cars[set ^ car] + 1);
        }
      }
    }
    return "" + cars[cars.length - 1];
  }

  @Override
  public List<Seating> spoiled(Herd herd, Seating right) {
    int[] squeezed = Arrays.stream(right.carOf()).map(car -> Math.max(0, car - 1)).toArray();
    return List.of(
        new Seating(right.cars() - 1, right.weights(), squeezed),
        new Seating(right.cars(), new long[squeezed.length], right.carOf()));
  }

  @Override
  public Herd hard() {
    return new Herd(100, LongStream.range(20, 50).toArray());
  }
}
