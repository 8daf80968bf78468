package prunelab.harness.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import prunelab.harness.sweep.Instances;
import prunelab.harness.worker.Subject;
import prunelab.input.BadInputException;

/** Which instances to run: generated ones, or the user's. */
final class InstanceOptions {
  @Mixin private final FamilyOptions generated = new FamilyOptions();

  @Option(
      names = "--input",
      arity = "1..*",
      paramLabel = "FILE",
      description = "Judge files to run instead of generated instances.")
  private List<Path> files = new ArrayList<>();

  Instances instances(Subject subject, List<Integer> defaultSizes, int defaultCount)
      throws IOException {
    if (!files.isEmpty() && !generated.isEmpty()) {
      throw new BadInputException(
          "--input cannot be combined with --family, --size, --param, --count or --seed");
    }
    return new Instances(
        subject,
        files.isEmpty()
            ? generated.batches(subject.generator(), defaultSizes, defaultCount)
            : List.of(),
        files);
  }
}
