package prunelab.harness.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import prunelab.harness.runner.Case;

/**
 * The cases that workers warm up on. They come from all over the suite, so that the JIT sees each
 * branch before it counts. What it sees first shapes its code, so each repeat has other cases, in
 * another order.
 */
final class WarmUp {
  private static final int SAMPLES = 18;

  private WarmUp() {}

  static List<Case> cases(Instances instances, int repeat) {
    List<Case> cases = new ArrayList<>();
    long bytes = 0;
    for (int index : indices(instances.count(), repeat)) {
      if (bytes < Pass.BYTES_IN_A_BLOCK) {
        Case input = instances.get(index).input();
        cases.add(input);
        bytes += input.text().length();
      }
    }
    return cases;
  }

  /** One instance from each of some equal stretches of the suite, shuffled. */
  static List<Integer> indices(int count, int repeat) {
    SplittableRandom random = new SplittableRandom(repeat);
    int stretches = Math.min(count, SAMPLES);
    List<Integer> indices = new ArrayList<>();
    for (int i = 0; i < stretches; i++) {
      int index = random.nextInt(i * count / stretches, (i + 1) * count / stretches);
      indices.add(random.nextInt(i + 1), index);
    }
    return indices;
  }
}
