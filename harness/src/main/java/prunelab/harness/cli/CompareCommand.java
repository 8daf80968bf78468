package prunelab.harness.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import prunelab.harness.engine.Agenda;
import prunelab.harness.engine.Engine;
import prunelab.harness.engine.Experiment;
import prunelab.harness.rounds.Rounds;
import prunelab.harness.spec.DuelSpec;
import prunelab.harness.spec.MethodChoice;
import prunelab.harness.spec.ProblemChoice;
import prunelab.harness.worker.Jvm;
import prunelab.input.BadInputException;
import prunelab.reports.compare.Comparison;
import prunelab.reports.compare.Duel;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.Shard;
import prunelab.reports.folder.View;
import prunelab.reports.model.Measure;
import prunelab.reports.study.Analysis;
import prunelab.reports.study.TextTable;

@Command(
    description =
        "Pairs the runs of two folders, and shows what has changed. Or runs two program files in turns, until it knows whether the new one is worse. Exits with 1 on a regression, with 2 if a run is unfinished, and with 3 if the budget ends first.",
    footer = {
      "%nExamples: prunelab compare runs/before runs/after",
      "          prunelab compare main.toml patched.toml --input tests"
    })
final class CompareCommand implements Callable<Integer> {
  private static final int UNDECIDED = 3;
  private static final int FIRST_REPEATS = 3;

  @Parameters(
      index = "0",
      paramLabel = "OLD",
      description = "The folder of the earlier run, or a program file.")
  private String before = "";

  @Parameters(
      index = "1",
      paramLabel = "NEW",
      description = "The folder of the later run, or another program file.")
  private String after = "";

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description =
          "For folders, where the comparison goes as a page (default: nowhere). For programs, the run's folder.")
  private @Nullable Path out;

  @Mixin private final InstanceOptions instances = new InstanceOptions();

  @Option(
      names = "--margin",
      paramLabel = "P",
      converter = Converters.Percent.class,
      description = "How much worse the new program may be (default: 3%%).")
  private double margin = 0.03;

  @Option(
      names = "--budget",
      paramLabel = "T",
      converter = Converters.Time.class,
      description = "Start no round that would end after T (default: 5m).")
  private Duration budget = Duration.ofMinutes(5);

  @Option(
      names = "--measure",
      paramLabel = "M",
      description = "time, memory or a counter of both programs (default: time).")
  private String measure = Measure.TIME.id();

  @Option(
      names = "--time-limit",
      paramLabel = "T",
      converter = Converters.Time.class,
      description =
          "CPU time for each run (default: 10s, or a borrowed problem's own but at least 1s).")
  private @Nullable Duration timeLimit;

  @Option(
      names = "--jobs",
      paramLabel = "N",
      converter = Converters.JobCount.class,
      description = "Runs at a time (default: as for sweep).")
  private int jobs = RunOptions.defaultJobs();

  @Spec private @Nullable CommandSpec command;

  @Override
  public Integer call() throws IOException {
    if (ProblemChoice.isProgramFile(before) && ProblemChoice.isProgramFile(after)) {
      return duel();
    }
    if (ProblemChoice.isProgramFile(before)
        || ProblemChoice.isProgramFile(after)
        || requireNonNull(command).commandLine().getParseResult().matchedOptions().stream()
            .anyMatch(option -> !List.of("--out", "--plugin").contains(option.longestName()))) {
      throw new BadInputException(
          "expected two program files, or two folders with no option but --out");
    }
    Comparison comparison =
        Comparison.of(new RunFolder(Path.of(before)), new RunFolder(Path.of(after)));
    System.out.print(comparison.text());
    if (out != null) {
      System.err.println("The report is " + comparison.writePage(out));
    }
    return comparison.regressions().isEmpty() && comparison.unfinished()
        ? Main.BAD_INPUT
        : Main.statusAfter(comparison.regressions().size());
  }

  private int duel() throws IOException {
    CommandSpec root = requireNonNull(command).root();
    Experiment experiment =
        new DuelSpec(
                new ProblemChoice(before, Map.of(), Main.plugins(root)),
                after,
                instances.choice(),
                new MethodChoice(timeLimit, null, Jvm.DEFAULT_HEAP, FIRST_REPEATS, false, 0))
            .experiment(measure);
    Duel duel = new Duel(new Measure(measure), margin, experiment.hasMoreInstances());
    OutOption place = new OutOption();
    place.named = out;
    View view = new View(Duel.OLD, measure, 0.0);
    RunFolder folder =
        Engine.sweep(
                Agenda.of(experiment, null),
                () -> place.folder("compare"),
                new Engine.Options(
                    root.commandLine().getParseResult().expandedArgs(),
                    view,
                    jobs,
                    false,
                    Shard.WHOLE,
                    null,
                    new Rounds(
                        new Rounds.Aim(
                            duel::needs, needs -> "the question still open", "the answer is known"),
                        budget)))
            .folder();
    Duel.Finding finding = duel.find(Analysis.of(folder, view));
    System.out.print(TextTable.wrap(finding.sentences()));
    System.err.println(
        "The runs are in " + folder.directory() + ", and `prunelab report` draws them.");
    return switch (finding.ending()) {
      case NO_WORSE -> Main.DONE;
      case WORSE -> Main.FAULT;
      case OLD_FAILS -> Main.BAD_INPUT;
      case OPEN -> UNDECIDED;
    };
  }
}
