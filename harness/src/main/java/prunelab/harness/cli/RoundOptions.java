package prunelab.harness.cli;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import prunelab.harness.engine.Planner;
import prunelab.harness.rounds.Rounds;
import prunelab.input.BadInputException;

/** Whether a sweep goes on until its intervals are narrow. */
final class RoundOptions {
  @Option(
      names = "--precision",
      paramLabel = "P",
      converter = Converters.Percent.class,
      description =
          "Add instances or repeats until each main interval is within P of its middle, such as 5%%, which is the default with --budget.")
  private @Nullable Double precision;

  @Option(
      names = "--budget",
      paramLabel = "T",
      converter = Converters.Time.class,
      description = "Start no round that would end after T (default with --precision: 10m).")
  private @Nullable Duration budget;

  Planner planner(RunOptions how) {
    if (precision == null && budget == null) {
      return Planner.ONE_ROUND;
    } else if (how.isInParts()) {
      throw new BadInputException(
          "--precision and --budget need all rows after each round, so they do not go with --shard or --slurm. Run the parts without them, and then the command with them on the merged folder");
    }
    return new Rounds(
        Rounds.Aim.precision(requireNonNullElse(precision, Rounds.USUAL_PRECISION)),
        requireNonNullElse(budget, Rounds.USUAL_BUDGET));
  }
}
