package prunelab.harness.program;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import prunelab.harness.runner.Case;
import prunelab.harness.runner.Exit;
import prunelab.harness.runner.Result;
import prunelab.harness.runner.Runner;
import prunelab.harness.runner.Words;
import prunelab.harness.worker.Jvm;
import prunelab.reports.folder.Status;
import prunelab.reports.model.Measure;
import prunelab.search.Config;
import prunelab.search.Limits;

/** One run of a program, told so that a user can see what each pattern has matched. */
public final class TryOut {
  private final List<String> lines = new ArrayList<>();
  private final Result result;

  public TryOut(Program program, Case input, Limits limits) {
    Config all = program.switchboard().config("all");
    Reading reading = program.file.reading();
    try (ProcessRunner runner =
        new ProcessRunner(program, Runner.Setup.counting(Jvm.DEFAULT_HEAP))) {
      Exit exit = runner.exit(all, input, limits);
      result = runner.result(input, exit, limits);
      add("command", program.command(all));
      add(
          "end",
          exit.status() == Status.SOLVED
              ? "exit status "
                  + exit.exitStatus()
                  + " after "
                  + Measure.TIME.format(exit.cost().timeMs())
              : exit.status().id());
      Finder finished = reading.finished();
      if (finished != null) {
        add("finished", match(finished, finished.last(exit.output(), exit.errors()), null));
      }
      Finder answer = reading.answer();
      add(
          "answer",
          answer != null
              ? match(answer, reading.answerMatchIn(exit), null)
              : result.answer().isEmpty()
                  ? "none to compare"
                  : Words.shortened(result.answer()) + " (all of standard output)");
      reading
          .counters()
          .forEach(
              counter ->
                  add(
                      counter.name(),
                      match(counter.pattern(), counter.matchIn(exit), counter.missing())));
    }
  }

  public List<String> lines() {
    return lines;
  }

  public Result result() {
    return result;
  }

  private void add(String name, String text) {
    lines.add(String.format("  %-19s %s", name, text));
  }

  private static String match(
      Finder pattern, Optional<Finder.Match> found, @Nullable Number missing) {
    return found
        .map(
            match ->
                Words.visible(
                    Words.shortened(
                        match.group()
                            + "  from \""
                            + match.whole().strip().replaceAll("\\s+", " ")
                            + "\"")))
        .orElse("no match for '" + pattern + "'" + (missing == null ? "" : ", so " + missing));
  }
}
