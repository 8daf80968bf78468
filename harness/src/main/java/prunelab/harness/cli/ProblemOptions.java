package prunelab.harness.cli;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import prunelab.harness.spec.ProblemChoice;

/** The problem, and the variant of it. */
final class ProblemOptions {
  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "PROBLEM",
      description =
          "One of those that `prunelab list` shows. list, sweep, ablate, hunt, tree and generate --instance also take a program file, FILE.toml.")
  private String name = "";

  @Option(
      names = "--option",
      paramLabel = "K=V",
      description = "An option of the problem, such as ignore-over=50.")
  private Map<String, String> options = new LinkedHashMap<>();

  @Spec(Spec.Target.MIXEE)
  private @Nullable CommandSpec command;

  ProblemChoice choice() {
    return new ProblemChoice(name, options, Main.plugins(requireNonNull(command)));
  }
}
