package prunelab.harness.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import prunelab.harness.runner.Case;
import prunelab.harness.target.JavaSource;
import prunelab.harness.tree.Trees;
import prunelab.harness.worker.Subject;
import prunelab.reports.tree.Trace;
import prunelab.reports.tree.TreePicture;
import prunelab.search.Config;
import prunelab.search.DeepThread;
import prunelab.search.Problem;

@Command(
    description =
        "Draws the search trees of a small case under some configs, and colours what each technique cuts.",
    footer = "%nExample: prunelab tree sticks examples/first-piece.in --configs L04,L07")
final class TreeCommand implements Callable<Integer> {
  private static final int LONGEST_CASE_IN_A_TITLE = 60;

  @Mixin private final ProblemOptions problem = new ProblemOptions();

  @Parameters(index = "1", paramLabel = "FILE", description = "A judge file.")
  private Path file = Path.of("");

  @Mixin private final CaseOptions chosenCase = new CaseOptions();

  @Option(names = "--svg", description = "Write the picture as SVG too.")
  private boolean svg;

  @Mixin private final ConfigsOption configs = new ConfigsOption();
  @Mixin private final OutOption out = new OutOption();

  @Override
  public Integer call() throws IOException {
    Subject subject = problem.subject();
    Case input = chosenCase.read(new JavaSource<>(subject.generator(), subject), file);
    List<Config> chosen = configs.configs(subject.problem().switchboard(), List.of("plain", "all"));
    // The picture recurses as deep as the search did.
    return DeepThread.call(() -> draw(subject.problem(), input, chosen));
  }

  private <I> int draw(Problem<I, ?> chosen, Case input, List<Config> compared) throws IOException {
    List<Trace> traces = Trees.of(chosen, chosen.parse(input.text()), compared);
    Map<String, String> techniques = new LinkedHashMap<>();
    // What the first config lacks is the point of the picture, so it comes first.
    chosen.switchboard().switches().stream()
        .sorted(Comparator.comparing(entry -> compared.get(0).has(entry.technique())))
        .filter(
            entry ->
                traces.stream()
                    .anyMatch(trace -> trace.cuts().getOrDefault(entry.technique().id(), 0L) > 0))
        .forEach(entry -> techniques.put(entry.technique().id(), entry.summary()));
    String text = input.text().strip().replace("\n", " / ");
    Path png =
        TreePicture.write(
            out.freshFolder("tree", TreePicture.names(svg)),
            svg,
            chosen.name() + ": " + (text.length() <= LONGEST_CASE_IN_A_TITLE ? text : input.name()),
            traces,
            techniques);
    traces.forEach(trace -> System.out.println(TreePicture.heading(trace)));
    System.err.println("The picture is " + png);
    return Main.DONE;
  }
}
