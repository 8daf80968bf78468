package prunelab.harness.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import prunelab.harness.spec.InstanceChoice;

/** Which instances to run: generated ones, or the user's. */
final class InstanceOptions {

  @Mixin private final FamilyOptions generated = new FamilyOptions();

  @Option(
      names = "--input",
      arity = "1..*",
      paramLabel = "FILE",
      description =
          "Files, or folders of them, to run instead of generated instances. Each folder and subfolder is a family.")
  private List<Path> files = new ArrayList<>();

  InstanceChoice choice() {
    return generated.choice(files);
  }
}
