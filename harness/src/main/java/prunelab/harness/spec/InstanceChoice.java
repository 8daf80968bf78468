package prunelab.harness.spec;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prunelab.generators.Family;
import prunelab.harness.backend.Source;
import prunelab.harness.engine.Instances;
import prunelab.input.BadInputException;
import prunelab.input.Names;
import prunelab.input.Parameter;
import prunelab.reports.folder.Suite;

/**
 * Which instances to run: generated ones, or the user's files. What is empty or null is left to the
 * defaults.
 *
 * @param params for each, a value, a list or a range
 */
public record InstanceChoice(
    List<String> families,
    List<Integer> sizes,
    Map<String, String> params,
    @Nullable Integer count,
    @Nullable Long seed,
    List<Path> files) {
  private static final int MOST_BATCHES = 100_000;
  private static final int MOST_SEEDS = 200;

  public InstanceChoice {
    if (!files.isEmpty()
        && !(families.isEmpty()
            && sizes.isEmpty()
            && params.isEmpty()
            && count == null
            && seed == null)) {
      throw new BadInputException(
          "--input cannot be combined with --family, --size, --param, --count or --seed");
    }
  }

  /** Of the source's usual families by default, and with no regard to the judge's limits. */
  public Instances instances(Source source, List<Integer> defaultSizes, int defaultCount)
      throws IOException {
    return instances(source, List.of(), defaultSizes, defaultCount, false);
  }

  /**
   * For a user's program they stay inside the judge's limits, unless the user has chosen their
   * kind.
   */
  public Instances instances(
      Source source,
      List<String> defaultFamilies,
      List<Integer> defaultSizes,
      int defaultCount,
      boolean forProgram)
      throws IOException {
    if (!files.isEmpty()) {
      return Instances.of(source, List.of(), files);
    } else if (!forProgram || namesAKind()) {
      return Instances.of(
          source, batches(source, defaultFamilies, defaultSizes, defaultCount), List.of());
    }
    // Other families than the first may lie beyond the judge's limits at any size.
    List<Integer> allowed =
        defaultSizes.stream()
            .map(size -> Math.min(size, source.judgeLimits().maxSize()))
            .distinct()
            .toList();
    return Instances.of(
        source,
        batches(source, List.of(), allowed, defaultCount).stream()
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

  boolean namesAKind() {
    return !families.isEmpty() || !sizes.isEmpty() || !params.isEmpty();
  }

  public long seedOrUsual() {
    return requireNonNullElse(seed, 1L);
  }

  /** Refuses a program that has no way to make cases. The words say who needs them. */
  public static void requireFamilies(Source source, String needs) {
    if (source.families().isEmpty()) {
      throw new BadInputException(
          needs + " a problem, or a program file with generate or problem in it");
    }
  }

  /** Crosses each family with the values of the parameters that it has. */
  public List<Suite.Batch> batches(
      Source source, List<String> defaultFamilies, List<Integer> defaultSizes, int defaultCount) {
    requireFamilies(source, "without --input, a run needs");
    if (sizes.isEmpty() && defaultSizes.isEmpty()) {
      throw new BadInputException(
          "expected --size for the generator's {size}, or files with --input");
    }
    List<Family<?>> chosen = new ArrayList<>();
    (!families.isEmpty()
            ? families
            : defaultFamilies.isEmpty() ? source.usualFamilies() : defaultFamilies)
        .stream()
            .distinct()
            .forEach(
                name -> chosen.add(Names.find("family", name, source.families(), Family::name)));

    List<String> known =
        chosen.stream()
            .flatMap(family -> family.parameters().stream())
            .map(Parameter::name)
            .distinct()
            .toList();
    params.keySet().forEach(name -> Names.find("parameter", name, known, String::toString));
    List<Integer> allSizes = sizes.isEmpty() ? defaultSizes : sizes;
    List<Suite.Batch> batches = new ArrayList<>();
    for (Family<?> family : chosen) {
      allSizes.forEach(family::requireSize);
      for (Map<String, BigDecimal> values : crossing(family)) {
        batches.add(
            new Suite.Batch(
                family.name(),
                family.settings(values).values(),
                allSizes,
                Objects.requireNonNullElse(count, defaultCount),
                seedOrUsual()));
      }
    }
    return batches;
  }

  private List<Map<String, BigDecimal>> crossing(Family<?> family) {
    List<Map<String, BigDecimal>> crossing = List.of(Map.of());
    for (Parameter parameter : family.parameters()) {
      String text = params.get(parameter.name());
      if (text != null) {
        List<BigDecimal> values = Units.list("--param " + parameter.name(), text);
        if ((long) values.size() * crossing.size() > MOST_BATCHES) {
          throw new BadInputException(
              "--param: expected at most " + MOST_BATCHES + " combinations of values");
        }
        crossing =
            crossing.stream()
                .flatMap(fixed -> values.stream().map(value -> with(fixed, parameter, value)))
                .toList();
      }
    }
    return crossing;
  }

  private static Map<String, BigDecimal> with(
      Map<String, BigDecimal> fixed, Parameter parameter, BigDecimal value) {
    Map<String, BigDecimal> values = new TreeMap<>(fixed);
    values.put(parameter.name(), value);
    return values;
  }
}
