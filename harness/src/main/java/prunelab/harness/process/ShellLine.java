package prunelab.harness.process;

import java.nio.file.Path;

/**
 * A line for the shell, and where it runs.
 *
 * @param input the file on its standard input
 * @param isTool whether it is not measured, so that its waiting counts toward its limit in full
 */
public record ShellLine(String line, Path directory, Path input, boolean isTool) {
  public ShellLine(String line, Path directory, Path input) {
    this(line, directory, input, false);
  }
}
