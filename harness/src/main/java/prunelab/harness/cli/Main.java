package prunelab.harness.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import prunelab.harness.engine.Provenance;

/** The entry point. */
@Command(
    name = "prunelab",
    scope = ScopeType.INHERIT,
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    sortOptions = false,
    abbreviateSynopsis = true,
    usageHelpWidth = 100,
    description = "Measures what each pruning rule of a search is worth.")
public final class Main {
  static final int DONE = 0;
  static final int FAULT = 1;
  static final int BAD_INPUT = 2;

  static final List<String> COMMANDS =
      List.of(
          "reproduce",
          "list",
          "solve",
          "generate",
          "sweep",
          "report",
          "merge",
          "compare",
          "bench",
          "ablate",
          "hunt",
          "estimate",
          "explain",
          "tree",
          "completion");

  /** The user's jars, wherever on the line they stand. */
  @Option(
      names = "--plugin",
      scope = ScopeType.INHERIT,
      paramLabel = "JAR",
      description = "A jar with problems of your own.")
  private List<Path> plugins = new ArrayList<>();

  private Main() {}

  public static void main(String[] args) {
    // Features of picocli that we do not use, and that it would load at every start.
    System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
    System.setProperty("picocli.disable.closures", "true");
    System.exit(run(args));
  }

  static List<Path> plugins(CommandSpec command) {
    return ((Main) command.root().userObject()).plugins;
  }

  static int statusAfter(long faults) {
    return faults == 0 ? DONE : FAULT;
  }

  static CommandLine commandLine(List<String> commands) {
    CommandLine line = new CommandLine(new Main());
    for (String name : commands) {
      line.addSubcommand(name, command(name));
    }
    return line;
  }

  static int run(String[] args) {
    try {
      return SolveCommand.answersPlainLine(args) ? DONE : parseAndRun(args);
    } catch (OutOfMemoryError | IOException | RuntimeException failure) {
      return ErrorMessages.of(failure);
    }
  }

  private static int parseAndRun(String[] args) throws IOException {
    // Reflecting on a command takes milliseconds, so only the one in use is built.
    CommandLine line =
        commandLine(args.length > 0 && COMMANDS.contains(args[0]) ? List.of(args[0]) : COMMANDS);
    line.setCaseInsensitiveEnumValuesAllowed(true);
    // So that the command line can override a file of options.
    line.setOverwrittenOptionsAllowed(true);
    line.setParameterExceptionHandler(new ErrorMessages())
        .setExecutionExceptionHandler(new ErrorMessages());
    // Picocli's own reading would unescape backslashes, and cut a word at its #.
    return line.setExpandAtFiles(false)
        .execute(OptionFile.expand(List.of(args)).toArray(new String[0]));
  }

  private static Object command(String name) {
    return switch (name) {
      case "reproduce" -> new ReproduceCommand();
      case "list" -> new ListCommand();
      case "solve" -> new SolveCommand();
      case "generate" -> new GenerateCommand();
      case "sweep" -> new SweepCommand();
      case "report" -> new ReportCommand();
      case "bench" -> new BenchCommand();
      case "merge" -> new MergeCommand();
      case "compare" -> new CompareCommand();
      case "ablate" -> new AblateCommand();
      case "hunt" -> new HuntCommand();
      case "estimate" -> new EstimateCommand();
      case "explain" -> new ExplainCommand();
      case "tree" -> new TreeCommand();
      case "completion" -> new CompletionCommand();
      default -> throw new IllegalArgumentException(name);
    };
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"prunelab " + Provenance.version()};
    }
  }
}
