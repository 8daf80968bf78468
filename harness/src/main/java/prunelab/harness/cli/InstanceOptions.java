package prunelab.harness.cli;

import java.util.ArrayList;
import prunelab.input.BadInputException;
import java.io.IOException;
import prunelab.harness.sweep.Instances;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import java.nio.file.Path;
import prunelab.harness.worker.Subject;

/** Which instances to run: generated ones, or the user's. */
final class InstanceOptions {
  @Mixin private final FamilyOptions generated = new FamilyOptions();

  @Option(names = "--input", arity = "1..*", paramLabel = "FILE", description = "Judge files to run instead of generated instances.")
  private List<Path> files = new ArrayList<>();

  Instances instances(Subject subject, List<Integer> defaultSizes, int defaultCount) throws IOException {
    if (!files.isEmpty() && !generated.isEmpty()) {
      throw new BadInputException("--input cannot be combined with --family, --size, --param, --count or --seed");
    }
    return new Instances(subject, files.isEmpty() ? generated.batches(subject.generator(), defaultSizes, defaultCount) : List.of(), files);
  }
}
