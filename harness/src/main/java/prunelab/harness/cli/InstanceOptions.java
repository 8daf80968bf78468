package prunelab.harness.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import prunelab.harness.backend.Source;
import prunelab.harness.engine.Instances;
import prunelab.input.BadInputException;
import prunelab.reports.folder.Suite;

/** Which instances to run: generated ones, or the user's. */
final class InstanceOptions {
  private static final int MOST_SEEDS = 200;

  @Mixin private final FamilyOptions generated = new FamilyOptions();

  @Option(
      names = "--input",
      arity = "1..*",
      paramLabel = "FILE",
      description =
          "Files, or folders of them, to run instead of generated instances. A folder is one family.")
  private List<Path> files = new ArrayList<>();

  boolean hasFiles() {
    return !files.isEmpty();
  }

  /** Of the first family by default, and with no regard to the judge's limits. */
  Instances instances(Source source, List<Integer> defaultSizes, int defaultCount)
      throws IOException {
    return instances(source, List.of(), defaultSizes, defaultCount, false);
  }

  /**
   * For a user's program they stay inside the judge's limits, unless the user has chosen their
   * kind.
   */
  Instances instances(
      Source source,
      List<String> defaultFamilies,
      List<Integer> defaultSizes,
      int defaultCount,
      boolean forProgram)
      throws IOException {
    if (hasFiles()) {
      if (!generated.isEmpty()) {
        throw new BadInputException(
            "--input cannot be combined with --family, --size, --param, --count or --seed");
      }
      return new Instances(source, List.of(), files);
    } else if (!forProgram || generated.choosesKind()) {
      return new Instances(
          source,
          generated.batches(source, defaultFamilies, defaultSizes, defaultCount),
          List.of());
    }
    // Other families than the first may lie beyond the judge's limits at any size.
    List<Integer> sizes =
        defaultSizes.stream()
            .map(size -> Math.min(size, source.judgeLimits().maxSize()))
            .distinct()
            .toList();
    return new Instances(
        source,
        generated.batches(source, List.of(), sizes, defaultCount).stream()
            .flatMap(batch -> admitted(source, batch))
            .toList(),
        List.of());
  }

  /** Where a size has a case that the judge forbids, it takes the next seed that has none. */
  private static Stream<Suite.Batch> admitted(Source source, Suite.Batch batch) {
    Map<Long, List<Integer>> sizesBySeed = new LinkedHashMap<>();
    for (int size : batch.sizes()) {
      long seed =
          LongStream.range(batch.seed(), batch.seed() + MOST_SEEDS)
              .filter(
                  candidate ->
                      IntStream.rangeClosed(1, batch.count())
                          .mapToObj(
                              source.generated(reseeded(batch, List.of(size), candidate), size))
                          .allMatch(source.judgeLimits().admits()))
              .findFirst()
              .orElseThrow(
                  () ->
                      new BadInputException(
                          "found no "
                              + batch.count()
                              + " instances of size "
                              + size
                              + " inside the judge's limits ("
                              + source.judgeLimits().summary()
                              + "); lower --count, or give --size to run beyond them"));
      sizesBySeed.computeIfAbsent(seed, first -> new ArrayList<>()).add(size);
    }
    return sizesBySeed.entrySet().stream()
        .map(entry -> reseeded(batch, entry.getValue(), entry.getKey()));
  }

  private static Suite.Batch reseeded(Suite.Batch batch, List<Integer> sizes, long seed) {
    return new Suite.Batch(batch.family(), batch.params(), sizes, batch.count(), seed);
  }
}
