package prunelab.harness.cli;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import prunelab.generators.Family;
import prunelab.harness.backend.Source;
import prunelab.input.BadInputException;
import prunelab.input.Names;
import prunelab.input.Parameter;
import prunelab.reports.folder.Suite;

/** Which instances to generate. */
final class FamilyOptions {
  private static final long DEFAULT_SEED = 1;
  private static final int MOST_BATCHES = 100_000;

  @Option(
      names = "--family",
      split = ",",
      paramLabel = "F",
      description = "Families (default: the problem's first).")
  private List<String> families = new ArrayList<>();

  @Option(
      names = "--size",
      paramLabel = "N",
      description = "A size, a list (20,30) or a range (16..64:8).")
  private @Nullable String sizes;

  @Option(
      names = "--param",
      paramLabel = "K=V",
      description = "A parameter of the family, with a value, a list or a range.")
  private Map<String, String> params = new LinkedHashMap<>();

  @Option(
      names = "--count",
      paramLabel = "K",
      converter = Units.Count.class,
      description = "Instances of each size.")
  private @Nullable Integer count;

  @Option(
      names = "--seed",
      paramLabel = "S",
      description = "Fixes the instances (default: " + DEFAULT_SEED + ").")
  private @Nullable Long seed;

  boolean isEmpty() {
    return !choosesKind() && count == null && seed == null;
  }

  /** Whether the user has said what the instances are like, and not only how many or which. */
  boolean choosesKind() {
    return !families.isEmpty() || sizes != null || !params.isEmpty();
  }

  /** Refuses a program that has no way to make cases. The words say who needs them. */
  static void requireFamilies(Source source, String needs) {
    if (source.families().isEmpty()) {
      throw new BadInputException(
          needs + " a problem, or a program file with generate or problem in it");
    }
  }

  /** Crosses each family with the values of the parameters that it has. */
  List<Suite.Batch> batches(
      Source source, List<String> defaultFamilies, List<Integer> defaultSizes, int defaultCount) {
    requireFamilies(source, "without --input, a run needs");
    if (sizes == null && defaultSizes.isEmpty()) {
      throw new BadInputException(
          "expected --size for the generator's {size}, or files with --input");
    }
    List<Family<?>> chosen = new ArrayList<>();
    (families.isEmpty() ? defaultFamilies : families)
        .stream()
            .distinct()
            .forEach(
                name -> chosen.add(Names.find("family", name, source.families(), Family::name)));
    if (chosen.isEmpty()) {
      chosen.add(source.families().get(0));
    }
    List<String> known =
        chosen.stream()
            .flatMap(family -> family.parameters().stream())
            .map(Parameter::name)
            .distinct()
            .toList();
    params.keySet().forEach(name -> Names.find("parameter", name, known, String::toString));
    List<Integer> allSizes = sizes == null ? defaultSizes : Units.sizes(sizes);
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
                Objects.requireNonNullElse(seed, DEFAULT_SEED)));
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
