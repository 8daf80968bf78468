package prunelab.reports.folder;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The place of each instance in a suite, from 0, by its name. */
public final class Numbering {
  /** Instances whose names differ only in the number after {@code #}. */
  record Stretch(int start, int count) {}

  /** By what the names have before the {@code #}. */
  final Map<String, Stretch> stretches = new LinkedHashMap<>();

  private int count;

  public Numbering(List<Suite.Batch> batches, List<Suite.Input> inputs) {
    batches.forEach(batch -> batch.sizes().forEach(size -> add(batch.name(size), batch.count())));
    inputs.forEach(input -> add(input.file(), input.cases()));
  }

  Numbering(Suite suite) {
    this(suite.batches(), suite.inputs());
  }

  private void add(String name, int instances) {
    stretches.put(name, new Stretch(count, instances));
    count += instances;
  }

  /** Those of all instances, in order. */
  public Stream<String> names() {
    return stretches.entrySet().stream()
        .flatMap(
            entry ->
                IntStream.rangeClosed(1, entry.getValue().count)
                    .mapToObj(number -> entry.getKey() + "#" + number));
  }

  int count() {
    return count;
  }

  /** The instance's index, or -1 for a name that the suite does not have. */
  public int indexOf(String instance) {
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
