package prunelab.harness.cli;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import prunelab.input.BadInputException;

/** Which tests a hunt is to find. */
final class TestsOptions {
  private static final int USUAL_COUNT = 10;
  private static final int MOST_TESTS = 10_000;

  @Option(
      names = "--fail",
      split = ",",
      paramLabel = "A",
      description = "Solutions that some test must catch: configs, externals or program files.")
  List<String> fail = new ArrayList<>();

  @Option(
      names = "--pass",
      split = ",",
      paramLabel = "C",
      description = "Solutions that must pass each test.")
  List<String> pass = new ArrayList<>();

  @Option(
      names = "--count",
      paramLabel = "N",
      converter = Converters.Count.class,
      description = "The number of tests (default: " + USUAL_COUNT + ").")
  private @Nullable Integer count;

  @Option(
      names = "--time-limit",
      paramLabel = "T",
      converter = Converters.Time.class,
      description =
          "The judge's limit. Tests keep a factor of 3 from it on both sides (default: 1s).")
  private @Nullable Duration limit;

  /** Refuses options that do not go with the hunt's aim. */
  void require(boolean forTests) {
    if (forTests
        ? fail.isEmpty() || pass.isEmpty()
        : !fail.isEmpty() || !pass.isEmpty() || count != null || limit != null) {
      throw new BadInputException(
          forTests
              ? "--for tests needs --fail and --pass"
              : "--fail, --pass, --count and --time-limit go only with --for tests");
    } else if (count() > MOST_TESTS) {
      throw new BadInputException("--count: expected at most " + MOST_TESTS + ", found " + count);
    }
  }

  int count() {
    return requireNonNullElse(count, USUAL_COUNT);
  }

  Duration limit() {
    return requireNonNullElse(limit, Duration.ofSeconds(1));
  }
}
