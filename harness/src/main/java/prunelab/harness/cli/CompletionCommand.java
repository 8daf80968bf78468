package prunelab.harness.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(
    description = "Prints a completion script for bash and zsh.",
    footer = "%nExample: source <(prunelab completion)")
final class CompletionCommand implements Runnable {
  @Override
  public void run() {
    System.out.print(AutoComplete.bash("prunelab", Main.commandLine(Main.COMMANDS)));
  }
}
