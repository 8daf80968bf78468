package prunelab.reports.folder;

import java.util.LinkedHashMap;
import java.util.Map;

/** The place of each instance in a suite, from 0, by its name. */
final class Numbering {
  /** Instances whose names differ only in the number after {@code #}. */
  record Stretch(int start, int count) {}

  /** By what the names have before the {@code #}. */
  final Map<String, Stretch> stretches = new LinkedHashMap<>();

  private int count;

  Numbering(Suite suite) {
    suite
        .batches()
        .forEach(batch -> batch.sizes().forEach(size -> add(batch.name(size), batch.count())));
    suite.inputs().forEach(input -> add(input.file(), input.cases()));
  }

  private void add(String name, int instances) {
    stretches.put(name, new Stretch(count, instances));
    count += instances;
  }

  int count() {
    return count;
  }

  /** The instance's index, or -1 for a name that the suite does not have. */
  int indexOf(String instance) {
    int hash = instance.lastIndexOf('#');
    Stretch stretch = stretches.get(instance.substring(0, Math.max(0, hash)));
    try {
      int number = Integer.parseInt(instance.substring(hash + 1));
      return stretch == null || number < 1 || number > stretch.count
          ? -1
          : stretch.start + number - 1;
    } catch (NumberFormatException foreign) {
      return -1;
    }
  }
}
