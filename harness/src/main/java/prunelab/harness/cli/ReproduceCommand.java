package prunelab.harness.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import prunelab.harness.claims.ClaimsFile;
import prunelab.harness.claims.ClaimsSpec;
import prunelab.harness.engine.Engine;
import prunelab.harness.engine.Planner;
import prunelab.harness.rounds.Rounds;
import prunelab.input.BadInputException;
import prunelab.reports.Report;

@Command(
    description =
        "Tests claims, and gives a verdict on each: those of the two posts, or those in a file of yours.",
    footer =
        "%nExamples: prunelab reproduce sticks-07, prunelab reproduce sticks, prunelab reproduce my-claims.toml")
final class ReproduceCommand implements Callable<Integer> {
  private static final int FULL_EFFORT = 3;
  private static final Duration USUAL_BUDGET = Duration.ofSeconds(88);

  @Parameters(
      paramLabel = "[FILE.toml] CLAIM",
      description = "Claims or problems to test (default: all), after any file of claims.")
  private List<String> words = new ArrayList<>();

  @Option(names = "--list", description = "Only list the claims.")
  private boolean list;

  @Option(names = "--seed", paramLabel = "S", description = "Fixes the instances (default: 1).")
  private long seed = 1;

  @Option(
      names = "--effort",
      paramLabel = "N",
      converter = Converters.Count.class,
      description = "Start with N times the instances, and N - 1 more repeats (default: 1).")
  private int effort = 1;

  @Option(names = "--full", description = "The same as --effort " + FULL_EFFORT + ".")
  private boolean full;

  @Option(
      names = "--budget",
      paramLabel = "T",
      converter = Converters.Time.class,
      description = "Start no round that would end after T (default: 88s for each unit of effort).")
  private @Nullable Duration budget;

  @Mixin private final RunOptions how = new RunOptions();

  @Spec private @Nullable CommandSpec command;

  @Override
  public Integer call() throws IOException {
    if (effort > ClaimsSpec.MOST_EFFORT) {
      throw new BadInputException(
          "--effort: expected at most " + ClaimsSpec.MOST_EFFORT + ", found " + effort);
    }
    Optional<String> file = words.stream().findFirst().filter(word -> word.endsWith(".toml"));
    ClaimsSpec spec =
        new ClaimsSpec(
            file,
            words.subList(file.isPresent() ? 1 : 0, words.size()),
            seed,
            full ? Math.max(effort, FULL_EFFORT) : effort,
            Main.plugins(requireNonNull(command)));
    if (list) {
      ClaimsFile claims = spec.claims();
      claims
          .select(spec.wanted())
          .forEach(id -> System.out.printf("%-21s %s%n", id, claims.describe(id)));
      return Main.DONE;
    }
    Planner planner =
        new Rounds(
            Rounds.Aim.CLAIMS,
            requireNonNullElse(budget, USUAL_BUDGET.multipliedBy(spec.effort())));
    if (how.isInParts()) {
      System.err.println(
          "In parts, only the first round runs. For the others, run the command without parts on the merged folder.");
    }
    Engine.Swept swept =
        how.swept(
            "reproduce", spec.agenda(how.jobs()), how.isInParts() ? Planner.ONE_ROUND : planner);
    return file.isPresent() && !how.isInParts() && Report.contradictsAClaim(swept.folder())
        ? Main.FAULT
        : Main.statusAfter(swept.faults());
  }
}
