package prunelab.reports.drawing;

import java.util.List;
import java.util.stream.IntStream;

/** Picks the values to draw where there are more than the eye can tell apart. */
public final class EvenPicks {
  private EvenPicks() {}

  /** At most {@code most} evenly spaced items, with the first and last. */
  public static <T> List<T> of(List<T> items, int most) {
    return indices(items.size(), most).mapToObj(items::get).toList();
  }

  /** At most {@code most} evenly spaced indices below {@code length}, with the first and last. */
  public static IntStream indices(int length, int most) {
    return length <= most
        ? IntStream.range(0, length)
        : IntStream.range(0, most).map(i -> (int) ((long) i * (length - 1) / (most - 1)));
  }
}
