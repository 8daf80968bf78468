package prunelab.harness.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.NoSuchFileException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import prunelab.harness.runner.Words;
import prunelab.input.BadInputException;
import prunelab.reports.folder.BadFolderException;
import prunelab.search.WrongAnswerException;

/** Turns what went wrong into one message and an exit status. */
final class ErrorMessages
    implements CommandLine.IParameterExceptionHandler, CommandLine.IExecutionExceptionHandler {
  @Override
  public int handleExecutionException(
      Exception failure, CommandLine line, CommandLine.ParseResult parsed) {
    return of(failure);
  }

  @Override
  public int handleParseException(ParameterException failure, String[] args) {
    CommandLine line = failure.getCommandLine();
    String hint =
        line.getSubcommands().isEmpty()
            ? "see " + line.getCommandSpec().qualifiedName() + " --help"
            : "expected one of " + String.join(", ", line.getSubcommands().keySet());
    return say(Main.BAD_INPUT, UsageErrors.of(failure) + "; " + hint);
  }

  static int of(Throwable failure) {
    if (failure instanceof BadInputException || failure instanceof BadFolderException) {
      return say(Main.BAD_INPUT, failure.getMessage());
    } else if (failure instanceof UncheckedIOException wrapper) {
      return of(requireNonNull(wrapper.getCause()));
    } else if (failure instanceof FileSystemException file) {
      return say(Main.BAD_INPUT, file.getFile() + ": " + reason(file));
    } else if (failure instanceof IOException) {
      // A reader such as head has seen enough; that needs no comment.
      return "Broken pipe".equals(failure.getMessage())
          ? Main.FAULT
          : say(Main.FAULT, failure.getMessage());
    } else if (failure instanceof WrongAnswerException) {
      return say(Main.FAULT, "wrong answer: " + failure.getMessage());
    } else if (failure instanceof OutOfMemoryError) {
      return say(
          Main.FAULT, "stopped at the memory limit; raise it with PRUNELAB_JAVA_OPTS=-Xmx8g");
    }
    // A crash in a search or a generator is for its author, who needs the frames.
    boolean inProblem =
        Arrays.stream(failure.getStackTrace())
            .takeWhile(frame -> !Words.isOurs(frame))
            .anyMatch(
                frame ->
                    frame.getClassName().startsWith("prunelab.problems.")
                        || (frame.getModuleName() == null
                            && !"app".equals(frame.getClassLoaderName())));
    return say(
        Main.FAULT,
        inProblem
            ? "the problem's code crashed: " + Words.of(failure)
            : "internal error: "
                + failure
                + " in "
                + Arrays.stream(failure.getStackTrace()).limit(1).toList());
  }

  private static String reason(FileSystemException failure) {
    if (failure instanceof NoSuchFileException) {
      return "no such file or folder";
    } else if (failure instanceof FileSystemLoopException) {
      return "a link leads back to a folder above it";
    } else if (failure instanceof AccessDeniedException) {
      return "permission denied";
    } else if (failure instanceof FileAlreadyExistsException) {
      return "expected a folder, found a file";
    }
    return String.valueOf(failure.getReason());
  }

  private static int say(int status, @Nullable String message) {
    System.err.println("prunelab: " + message);
    return status;
  }
}
