package prunelab.harness.process;

import java.nio.file.Path;

/**
 * A line for the shell, and where it runs.
 *
 * @param input the file on its standard input
 */
public record ShellLine(String line, Path directory, Path input) {}
