package prunelab.harness.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import prunelab.generators.Dice;
import prunelab.generators.Generator;
import prunelab.harness.study.Breeder;
import prunelab.harness.study.Catch;
import prunelab.harness.study.Quarry;
import prunelab.harness.study.SlowHunt;
import prunelab.harness.study.WrongHunt;
import prunelab.harness.sweep.Contender;
import prunelab.harness.worker.Subject;
import prunelab.input.BadInputException;
import prunelab.search.DeepThread;
import prunelab.search.Problem;

@Command(
    description =
        "Searches for an input on which a config or a program is slow, or wrong. Exits with 1 if it finds a wrong answer.",
    footer = "%nExample: prunelab hunt sticks --config L12 --for slow --size 36")
final class HuntCommand implements Callable<Integer> {
  enum Goal {
    SLOW,
    WRONG
  }

  @Mixin private final ProblemOptions problem = new ProblemOptions();

  @Option(names = "--config", paramLabel = "C", description = "The config to hunt (default: blog).")
  private @Nullable String config;

  @Option(
      names = "--external",
      paramLabel = "NAME=COMMAND",
      description = "A shell command to hunt instead.")
  private @Nullable String external;

  @Option(
      names = "--for",
      paramLabel = "GOAL",
      description =
          "slow (the default): the most nodes, or a program's most time. wrong: a small input with a wrong answer.")
  private Goal goal = Goal.SLOW;

  @Option(
      names = "--size",
      paramLabel = "N",
      converter = Units.Count.class,
      description = "The largest size of an input (default: that of the default sweep).")
  private @Nullable Integer size;

  @Option(
      names = "--budget",
      paramLabel = "T",
      converter = Units.Time.class,
      description = "How long to hunt (default: 30s).")
  private Duration budget = Duration.ofSeconds(30);

  @Option(names = "--seed", paramLabel = "S", description = "Fixes the hunt's path (default: 1).")
  private long seed = 1;

  @Option(names = "--blind", description = "Only sample at random, to see what mutation is worth.")
  private boolean blind;

  @Mixin private final OutOption out = new OutOption();

  @Override
  public Integer call() throws IOException {
    if (config != null && external != null) {
      throw new BadInputException("expected --config or --external, found both");
    }
    Subject subject = problem.subject();
    return hunt(subject.generator(), subject);
  }

  private <I> int hunt(Generator<I> generator, Subject subject) throws IOException {
    Problem<I, ?> chosen = subject.withOptions(generator.problem());
    Contender contender =
        external != null
            ? Contender.External.parse(external)
            : new Contender.Own(
                chosen.switchboard().config(Objects.requireNonNullElse(config, "blog")));
    Quarry<I, ?> quarry = new Quarry<>(chosen, contender);
    int largest = Objects.requireNonNullElse(size, Collections.max(generator.defaults().sizes()));
    Breeder<I> breeder = new Breeder<>(generator, chosen, largest, Dice.seeded(seed));
    Path folder = out.freshFolder("hunt", Catch.INPUT);
    Catch found =
        DeepThread.call(
            () ->
                goal == Goal.SLOW
                    ? new SlowHunt<>(quarry, breeder, budget).run(blind)
                    : new WrongHunt<>(quarry, breeder, budget).run());
    found.save(folder);
    System.out.print(found.report());
    if (found.input().isEmpty()) {
      return Main.DONE;
    }
    System.err.println("The input is " + folder.resolve(Catch.INPUT));
    return goal == Goal.WRONG ? Main.FAULT : Main.DONE;
  }
}
