package prunelab.search;

import java.util.Arrays;

/** The sort that the JDK lacks for primitives. */
public final class Sorting {
  private Sorting() {}

  /** Sorts positive numbers in place, largest first. */
  public static void descending(int[] numbers) {
    negate(numbers);
    Arrays.sort(numbers);
    negate(numbers);
  }

  /** Sorts positive numbers in place, largest first. */
  public static void descending(long[] numbers) {
    negate(numbers);
    Arrays.sort(numbers);
    negate(numbers);
  }

  private static void negate(long[] numbers) {
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = -numbers[i];
    }
  }

  private static void negate(int[] numbers) {
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = -numbers[i];
    }
  }
}
