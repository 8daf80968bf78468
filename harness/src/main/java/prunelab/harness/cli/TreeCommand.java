package prunelab.harness.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import prunelab.harness.backend.JavaSource;
import prunelab.harness.program.Program;
import prunelab.harness.runner.Case;
import prunelab.harness.source.SearchSource;
import prunelab.harness.tree.ProgramTrees;
import prunelab.harness.tree.Trees;
import prunelab.harness.worker.JavaProblem;
import prunelab.reports.drawing.Fallback;
import prunelab.reports.folder.OwnFiles;
import prunelab.reports.folder.Rule;
import prunelab.reports.study.TextTable;
import prunelab.reports.tree.Explorer;
import prunelab.reports.tree.Stage;
import prunelab.reports.tree.Trace;
import prunelab.reports.tree.TreePicture;
import prunelab.reports.tree.TreeText;
import prunelab.search.Config;
import prunelab.search.DeepThread;
import prunelab.search.Goal;
import prunelab.search.Problem;
import prunelab.search.Scene;

@Command(
    description =
        "Draws the search trees of a small case under some configs, and colours what each rule cuts. Also writes a page on which to walk through them.",
    footer = "%nExample: prunelab tree sticks examples/first-piece.in --configs L04,L07")
final class TreeCommand implements Callable<Integer> {
  private static final int LONGEST_CASE_IN_A_TITLE = 60;

  @Mixin private final ProblemOptions problem = new ProblemOptions();

  @Parameters(index = "1", paramLabel = "FILE", description = "A judge file, or a program's input.")
  private Path file = Path.of("");

  @Mixin private final CaseOptions chosenCase = new CaseOptions();

  @Option(names = "--svg", description = "Write the picture as SVG too.")
  private boolean svg;

  @Option(
      names = "--time-limit",
      paramLabel = "T",
      converter = Converters.Time.class,
      description = "CPU time for each config's search (default: 5s).")
  private Duration timeLimit = Duration.ofSeconds(5);

  @Mixin private final ConfigsOption configs = new ConfigsOption();
  @Mixin private final OutOption out = new OutOption();

  @Override
  public Integer call() throws IOException {
    if (problem.choice().isProgramFile()) {
      return DeepThread.call(() -> draw(problem.choice().program()));
    }
    JavaProblem javaProblem = problem.choice().javaProblem();
    Case input = chosenCase.read(JavaSource.of(javaProblem), file);
    List<Config> chosen =
        configs.configs(javaProblem.problem().switchboard(), List.of("plain", "all"));
    // The picture recurses as deep as the search did.
    return DeepThread.call(() -> draw(javaProblem.problem(), input, chosen));
  }

  private <I> int draw(Problem<I, ?> chosen, Case input, List<Config> compared) throws IOException {
    I parsed = chosen.parse(input.text());
    List<Trace> traces = Trees.of(chosen, parsed, compared, timeLimit);
    // What the first config lacks is the point of the picture, so it comes first.
    SearchSource source = new SearchSource(chosen);
    List<Rule> rules =
        chosen.switchboard().switches().stream()
            .sorted(Comparator.comparing(entry -> compared.get(0).has(entry.technique())))
            .map(source::rule)
            .toList();
    write(chosen.name(), input, Trees.stage(chosen.scene(parsed)), chosen.goal(), traces, rules);
    return Main.DONE;
  }

  private int draw(Program program) throws IOException {
    Case input = chosenCase.read(program.source(), file);
    ProgramTrees trees =
        ProgramTrees.of(
            program,
            input,
            configs.configs(
                program.switchboard(),
                program.switchboard().switches().isEmpty()
                    ? List.of("all")
                    : List.of("plain", "all")),
            timeLimit);
    write(
        program.description().name(),
        input,
        Trees.stage(Scene.SEQUENCE),
        program.source().goal(),
        trees.traces(),
        trees.rules());
    trees.warnings().forEach(warning -> System.err.println("warning: " + warning));
    trees.faults().forEach(fault -> System.err.println("prunelab: " + fault));
    return trees.faults().isEmpty() ? Main.DONE : Main.BAD_INPUT;
  }

  private void write(
      String name, Case input, Stage stage, Goal goal, List<Trace> traces, List<Rule> rules)
      throws IOException {
    String text = input.text().strip().replace("\n", " / ");
    String title =
        name
            + ": "
            + (input.file() == null && text.length() <= LONGEST_CASE_IN_A_TITLE
                ? text
                : input.name());
    OwnFiles files =
        out.freshFolder(
            "tree",
            Stream.concat(TreePicture.names(svg).stream(), Stream.of(Explorer.FILE)).toList());
    Path png = TreePicture.write(files, svg, title, traces, rules);
    Path page = Explorer.write(files, title, stage, Trees.improves(goal), traces, rules);
    System.out.print(TextTable.lines(TreeText.of(traces)));
    System.err.println("The picture is " + png + ". To walk through the search, open " + page);
    Fallback.warning().ifPresent(System.err::println);
  }
}
