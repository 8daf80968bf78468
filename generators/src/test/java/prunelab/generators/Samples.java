package prunelab.generators;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Seeded instances for tests. */
public final class Samples {
  private Samples() {}

  /** The first {@code count} of each family at each size, with the default parameters. */
  public static <I> List<I> of(Generator<I> generator, List<Integer> sizes, int count) {
    return generator.families().stream()
        .flatMap(family -> of(family, sizes, count).stream())
        .toList();
  }

  static <I> List<I> of(Family<I> family, List<Integer> sizes, int count) {
    List<I> instances = new ArrayList<>();
    for (int size : sizes) {
      for (int index = 1; index <= count; index++) {
        instances.add(family.instance(size, family.settings(Map.of()), 1, index));
      }
    }
    return instances;
  }
}
