package prunelab.harness.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import prunelab.harness.backend.Backend;
import prunelab.harness.backend.JavaBackend;
import prunelab.harness.explain.Explanation;
import prunelab.harness.source.SearchSource;
import prunelab.harness.worker.JavaProblem;
import prunelab.input.Names;
import prunelab.reports.folder.OwnFiles;
import prunelab.reports.folder.Shell;
import prunelab.search.DeepThread;
import prunelab.search.Problem;
import prunelab.search.Switchboard;

@Command(
    description =
        "Explains a rule, or all of a problem's: what it says, why it is right, its lines of the search, and a small input on which it matters.",
    footer = "%nExample: prunelab explain sticks first-piece --out runs/lecture")
final class ExplainCommand implements Callable<Integer> {
  @Mixin private final ProblemOptions problem = new ProblemOptions();

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "RULE",
      description = "One that `prunelab list PROBLEM` shows (default: each in turn).")
  private @Nullable String technique;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Also save each text as RULE.txt, and its input as RULE.in.")
  private @Nullable Path out;

  @Override
  public Integer call() throws IOException {
    JavaProblem javaProblem = problem.choice().javaProblem();
    Problem<?, ?> chosen = javaProblem.problem();
    Backend backend = new JavaBackend(javaProblem);
    SearchSource source = new SearchSource(chosen);
    List<Switchboard.Switch> all = chosen.switchboard().switches();
    String gap = "";
    for (Switchboard.Switch entry :
        technique == null
            ? all
            : List.of(Names.find("rule", technique, all, each -> each.technique().id()))) {
      Explanation explanation =
          DeepThread.call(() -> Explanation.of(chosen, backend, source, entry));
      System.out.print(gap + explanation.text());
      gap = "\n\n";
      if (out != null) {
        save(explanation, new OwnFiles(out), entry.technique().id(), backend);
      }
    }
    if (out == null) {
      System.err.println(
          "\nOne input says nothing of a rule's worth; `prunelab ablate` measures that. --out DIR saves the input.");
    }
    return Main.DONE;
  }

  private void save(Explanation explanation, OwnFiles files, String id, Backend backend)
      throws IOException {
    files.write(id + ".txt", explanation.text());
    if (explanation.input().isPresent()) {
      byte[] input = backend.source().file(explanation.input().get());
      List<String> command =
          new ArrayList<>(
              List.of(
                  "prunelab",
                  "tree",
                  backend.description().name(),
                  files.write(id + ".in", file -> file.write(input)).toString(),
                  "--configs",
                  explanation.configs()));
      problem
          .choice()
          .plugins()
          .forEach(jar -> command.addAll(List.of("--plugin", jar.toString())));
      System.err.println("\nTo walk through both searches: " + Shell.quote(command));
    }
  }
}
