package prunelab.harness.program;

import java.io.IOException;
import java.nio.file.Path;
import prunelab.harness.backend.JavaSource;
import prunelab.harness.process.Supervisor;
import prunelab.harness.runner.Case;
import prunelab.harness.runner.Exit;
import prunelab.harness.runner.Result;
import prunelab.harness.runner.Stamp;
import prunelab.harness.runner.Words;
import prunelab.input.BadInputException;
import prunelab.reports.folder.Answers;
import prunelab.reports.folder.Cost;
import prunelab.reports.folder.Evidence;
import prunelab.reports.folder.Status;
import prunelab.search.Limits;
import prunelab.search.WrongAnswerException;

/**
 * Holds a finished run to what needs no other run: a problem's checker, the user's, and an answer
 * file.
 */
record Examiner(Program program, Case input, Limits limits) {
  /** A result that only other answers can judge stays pending. */
  Result examine(Exit exit, Cost cost) throws IOException {
    Checker checker = program.checker;
    Stamp answerFile = input.answerFile();
    Result run = read(exit, cost);
    if (run.isFault()) {
      return run;
    }
    if (checker != null && (answerFile != null || !checker.needsAnswer())) {
      Result checked =
          checker.check(
              run,
              supervisor -> program.fileOf(input, supervisor),
              answerFile == null ? null : supervisor -> answerFile.file(),
              checker.needsAnswer() ? Evidence.ANSWER_FILE : Evidence.CHECKER,
              limits);
      if (checked.isFault() || checker.needsAnswer() || !hasAnswer()) {
        return checked;
      }
    }
    if (!hasAnswer()) {
      return checker == null ? run.passed(Evidence.NONE) : run;
    }
    return answerFile == null ? run : against(answerFile.file(), run);
  }

  /** Where a checker accepts many outputs, a whole output is nothing to compare. */
  private boolean hasAnswer() {
    Reading reading = program.file.reading();
    return reading.answers()
        && (program.checker == null || reading.answer() != null || program.problem().isPresent());
  }

  private Result read(Exit exit, Cost cost) {
    String line = hasAnswer() ? program.file.reading().answerIn(exit) : "";
    Result run = Result.solved(Words.visible(line), exit.output(), cost);
    JavaSource<?> problem = program.problem().orElse(null);
    if (!hasAnswer() || problem == null) {
      return run;
    }
    try {
      WrongAnswerException.require(
          !line.isEmpty(), "it printed nothing" + Words.quoted(exit.errors()));
      return Result.solved(Words.visible(problem.answerIn(input, line)), exit.output(), cost);
    } catch (WrongAnswerException wrong) {
      return run.judged(Status.WRONG, Evidence.CHECKER, String.valueOf(wrong.getMessage()));
    } catch (NumberFormatException garbled) {
      return run.judged(
          Status.WRONG,
          Evidence.CHECKER,
          "its output is not a list of numbers: " + Words.shortened(run.answer()));
    }
  }

  private Result against(Path answerFile, Result run) throws IOException {
    String text = Supervisor.read(answerFile);
    if (text.indexOf('\0') >= 0) {
      throw new BadInputException(
          answerFile + ": expected an answer in UTF-8 text; if it is UTF-16, save it as UTF-8");
    }
    Reading reading = program.file.reading();
    String right = Words.visible(reading.answerInFile(text));
    return Answers.same(run.answer(), right, reading.tolerance())
        ? run.passed(Evidence.ANSWER_FILE)
        : run.judged(
            Status.WRONG,
            Evidence.ANSWER_FILE,
            "its answer is "
                + Words.difference(run.answer(), right)
                + ", but that in "
                + answerFile.getFileName()
                + " is "
                + Words.difference(right, run.answer()));
  }
}
