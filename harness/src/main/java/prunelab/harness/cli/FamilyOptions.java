package prunelab.harness.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import prunelab.harness.spec.InstanceChoice;
import prunelab.harness.spec.Units;

/** Which instances to generate. */
final class FamilyOptions {

  @Option(
      names = "--family",
      split = ",",
      paramLabel = "F",
      description =
          "Families (default: the problem's first, or those of its default sweep; all of a program's own).")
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
      converter = Converters.Count.class,
      description = "Instances of each size.")
  private @Nullable Integer count;

  @Option(names = "--seed", paramLabel = "S", description = "Fixes the instances (default: 1).")
  private @Nullable Long seed;

  InstanceChoice choice(List<Path> files) {
    return new InstanceChoice(
        families, sizes == null ? List.of() : Units.sizes(sizes), params, count, seed, files);
  }
}
