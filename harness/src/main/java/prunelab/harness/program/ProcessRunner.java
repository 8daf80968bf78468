package prunelab.harness.program;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.openjdk.jmh.annotations.Setup;
import prunelab.harness.backend.Digests;
import prunelab.harness.process.ShellLine;
import prunelab.harness.process.Supervisor;
import prunelab.harness.process.Supervisors;
import prunelab.harness.runner.Case;
import prunelab.harness.runner.Exit;
import prunelab.harness.runner.Outputs;
import prunelab.harness.runner.Result;
import prunelab.harness.runner.Runner;
import prunelab.harness.runner.Words;
import prunelab.reports.folder.Evidence;
import prunelab.reports.folder.Status;
import prunelab.search.Config;
import prunelab.search.Limits;

/** Runs a user's program, a process for each case, and reads what it has printed. */
final class ProcessRunner implements Runner {
  /** The shell's statuses for a program that it cannot execute, or find. */
  static final List<Integer> NOT_STARTED = List.of(126, 127);

  private final Program program;
  private final ProgramFile file;
  private final Setup setup;
  private final Supervisors supervisors;

  ProcessRunner(Program program, Setup setup) {
    this.program = program;
    this.setup = setup;
    file = program.file;
    supervisors = new Supervisors(setup.memoryBytes());
  }

  @Override
  public Result run(Config config, Case input, Limits limits) {
    Outputs outputs = setup.outputs();
    if (outputs == null) {
      return result(input, exit(config, input, limits), limits);
    }
    Outputs.Slot slot =
        outputs.slot(
            config.name(),
            input,
            setup.repeat(),
            Digests.of(program.command(config) + input.text()),
            limits.nanos() + " ns, " + setup.memoryBytes() + " bytes");
    // What cannot be read now is no substitute for a run, as an error deserves another try.
    Optional<Result> again =
        slot.kept()
            .map(exit -> result(input, exit, limits))
            .filter(result -> result.status() != Status.ERROR);
    if (again.isPresent()) {
      slot.reused();
      return again.get();
    }
    Exit exit = exit(config, input, limits);
    slot.keep(exit);
    return result(input, exit, limits);
  }

  Exit exit(Config config, Case input, Limits limits) {
    Map<String, Path> paths = new HashMap<>();
    program.code.builds.of(config).ifPresent(built -> paths.put("program", built.program()));
    RunFiles files = file.files();
    return supervisors.lend(
        supervisor -> {
          input.requireUnchanged();
          Path test = program.fileOf(input, supervisor);
          paths.put("input", test);
          Path folder =
              files == null
                  ? file.folder()
                  : files.fill(supervisor.emptyFolder(), file.folder(), test);
          Exit exit =
              supervisor.run(
                  new ShellLine(
                      Template.withPaths(
                          Template.withText(
                              file.switches().fill(file.command(), config),
                              "seed",
                              Integer.toString(setup.seedFor(input))),
                          paths),
                      folder,
                      Template.has(file.command(), "input")
                          ? supervisor.file("nothing", "")
                          : test),
                  limits.nanos());
          input.requireUnchanged();
          program.code.named.noteChanges();
          return files == null ? exit : files.read(exit, folder);
        });
  }

  /** A one-line command may just crash on this case, but a file may also have its keys wrong. */
  Result result(Case input, Exit ended, Limits limits) {
    Reading reading = file.reading();
    Exit exit = reading.ending(ended);
    boolean hasKeys = file.path() != null;
    if (exit.status().failed()) {
      return Result.of(
          Status.ERROR,
          "it printed more than " + (Supervisor.MOST_BYTES >> 20) + " MiB",
          exit.cost());
    } else if (exit.status().stopped()) {
      return Result.solved(reading.bestSoFar(exit), "", reading.costOf(exit))
          .judged(exit.status(), Evidence.UNKNOWN, "");
    } else if (!reading.okStatuses().contains(exit.exitStatus())) {
      return Result.died(
              "it",
              exit.exitStatus(),
              exit.errors().isBlank() && reading.answer() != null ? exit.output() : exit.errors(),
              exit.cost())
          .blamingSetup(
              NOT_STARTED.contains(exit.exitStatus())
                  || (hasKeys && exit.exitStatus() < Result.SIGNALLED));
    }
    try {
      Result result = new Examiner(program, input, limits).examine(exit, reading.costOf(exit));
      input.requireUnchanged();
      return result;
    } catch (Reading.UnreadableException unreadable) {
      return Result.of(
              Status.ERROR,
              unreadable.getMessage()
                  + "; it ended with status "
                  + exit.exitStatus()
                  + Words.quoted(exit.output() + "\n" + exit.errors()),
              exit.cost())
          .blamingSetup(hasKeys);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  @Override
  public void close() {
    supervisors.close();
  }
}
