package prunelab.harness.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Option;
import prunelab.harness.backend.Source;
import prunelab.harness.engine.Instances;
import prunelab.harness.runner.Case;
import prunelab.input.BadInputException;

/** Which case of a judge file to take. */
final class CaseOptions {

  @Option(
      names = "--case",
      paramLabel = "K",
      converter = Converters.Count.class,
      description = "The case of the file (default: 1).")
  private int number = 1;

  Case read(Source source, Path file) throws IOException {
    Instances cases = Instances.of(source, List.of(), List.of(file));
    if (number > cases.count()) {
      throw new BadInputException(
          "--case: expected at most "
              + cases.count()
              + ", the cases of "
              + file
              + ", found "
              + number);
    }
    return cases.get(number - 1).input();
  }
}
