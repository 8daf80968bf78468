package prunelab.harness.cli;

import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import prunelab.generators.Dice;
import prunelab.generators.JudgeLimits;
import prunelab.harness.hunt.Breeder;
import prunelab.harness.hunt.Found;
import prunelab.harness.hunt.SlowHunt;
import prunelab.harness.hunt.Trials;
import prunelab.harness.hunt.WrongHunt;
import prunelab.harness.runner.Case;
import prunelab.harness.runner.Heartbeat;
import prunelab.harness.target.JavaTarget;
import prunelab.harness.target.Program;
import prunelab.harness.target.Solver;
import prunelab.harness.target.Source;
import prunelab.harness.worker.Jvm;
import prunelab.input.BadInputException;
import prunelab.reports.folder.OwnFiles;
import prunelab.reports.text.Plural;
import prunelab.search.DeepThread;

@Command(
    description =
        "Searches for an input on which a config or a program is slow, or wrong. Exits with 1 if it finds a wrong answer.",
    footer = "%nExample: prunelab hunt sticks --config L12 --for slow --size 36")
final class HuntCommand implements Callable<Integer> {
  enum Aim {
    SLOW,
    WRONG
  }

  @Mixin private final ProblemOptions problem = new ProblemOptions();

  @Option(
      names = "--config",
      paramLabel = "C",
      description = "The config to hunt (default: blog, or all if there is none).")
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
  private Aim aim = Aim.SLOW;

  @Option(
      names = "--size",
      paramLabel = "N",
      converter = Units.Count.class,
      description =
          "The largest size of an input (default: that of the default sweep, within the judge's limits for a program).")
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

  @Option(
      names = "--beyond-judge",
      description =
          "Also try a program on inputs that the problem's judge forbids. A --size beyond its limit does that too.")
  private boolean beyondJudge;

  @Mixin private final OutOption out = new OutOption();

  @Override
  public Integer call() throws IOException {
    if (config != null && external != null) {
      throw new BadInputException("expected --config or --external, found both");
    }
    JavaTarget target = problem.target();
    Solver hunted =
        external != null
            ? Program.external(external, target)
            : target.solver(config != null ? config : ConfigsOption.usual(target.switchboard()));
    Breeder breeder = breeder(hunted);
    OwnFiles files = out.freshFolder("hunt", Found.NAMES);
    Found found;
    try (Trials trials = new Trials(hunted, Jvm.DEFAULT_HEAP);
        Heartbeat unused = new Heartbeat(() -> Plural.of(trials.tried(), "input") + " tried")) {
      found =
          DeepThread.call(
              () ->
                  aim == Aim.SLOW
                      ? new SlowHunt(trials, breeder, budget).run(blind)
                      : new WrongHunt(trials, breeder, budget).run());
    }
    found.save(files);
    System.out.print(found.report());
    if (!found.input().isEmpty()) {
      System.err.println("The input is " + files.directory().resolve(Found.INPUT));
    }
    return found.fault() ? Main.FAULT : Main.DONE;
  }

  private Breeder breeder(Solver hunted) {
    Source source = hunted.target().source();
    JudgeLimits<Case> limits = source.judgeLimits();
    if (!hunted.isGuest() || beyondJudge || (size != null && size > limits.maxSize())) {
      limits = JudgeLimits.none();
    } else if (limits.maxSize() < Integer.MAX_VALUE) {
      System.err.println(
          "Inputs stay inside the judge's limits ("
              + limits.summary()
              + "); --beyond-judge lifts them.");
    }
    int largest =
        Objects.requireNonNullElse(
            size, Math.min(limits.maxSize(), Collections.max(source.defaults().sizes())));
    return new Breeder(source, largest, limits.admits(), Dice.seeded(seed));
  }
}
