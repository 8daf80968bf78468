package prunelab.harness.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import prunelab.harness.claims.ClaimsFile;
import prunelab.harness.claims.Recipe;
import prunelab.harness.engine.Experiment;
import prunelab.input.BadInputException;
import prunelab.reports.folder.Erratum;
import prunelab.reports.folder.Plan;
import prunelab.reports.folder.Shell;
import prunelab.reports.folder.Suite;

@Command(
    description =
        "Tests claims, and gives a verdict on each: those of the two posts, or those in a file of yours.",
    footer =
        "%nExamples: prunelab reproduce sticks-07, prunelab reproduce sticks, prunelab reproduce my-claims.toml")
final class ReproduceCommand implements Callable<Integer> {
  private static final int FULL_EFFORT = 3;
  private static final int MOST_EFFORT = 1000;

  @Parameters(
      paramLabel = "[FILE.toml] CLAIM",
      description =
          "Claims or problems to test (default: all, in under three minutes), after any file of claims.")
  private List<String> words = new ArrayList<>();

  @Option(names = "--list", description = "Only list the claims.")
  private boolean list;

  @Option(names = "--seed", paramLabel = "S", description = "Fixes the instances (default: 1).")
  private long seed = 1;

  @Option(
      names = "--effort",
      paramLabel = "N",
      converter = Units.Count.class,
      description = "Use N times the instances, and N - 1 more repeats (default: 1).")
  private int effort = 1;

  @Option(names = "--full", description = "The same as --effort " + FULL_EFFORT + ".")
  private boolean full;

  @Mixin private final RunOptions how = new RunOptions();

  @Override
  public Integer call() throws IOException {
    if (effort > MOST_EFFORT) {
      throw new BadInputException(
          "--effort: expected at most " + MOST_EFFORT + ", found " + effort);
    }
    List<String> file = words.stream().limit(1).filter(word -> word.endsWith(".toml")).toList();
    List<String> wanted = words.subList(file.size(), words.size());
    ClaimsFile claims =
        file.isEmpty() ? ClaimsFile.bundled() : ClaimsFile.read(Path.of(file.get(0)));
    List<String> ids = claims.select(wanted);
    if (list) {
      ids.forEach(id -> System.out.printf("%-21s %s%n", id, claims.describe(id)));
      return Main.DONE;
    }
    int times = full ? Math.max(effort, FULL_EFFORT) : effort;
    List<Experiment> experiments = new ArrayList<>();
    for (Recipe recipe : claims.recipes()) {
      Set<String> configs =
          new LinkedHashSet<>(
              wanted.isEmpty() || wanted.contains(recipe.problem())
                  ? recipe.ownConfigs(times)
                  : List.of());
      configs.addAll(claims.configs(ids, recipe));
      if (!configs.isEmpty()) {
        List<String> arguments = recipe.arguments(List.copyOf(configs), seed, times);
        experiments.add(
            recipe.experiment(
                () -> sweepOf(arguments).experiment(recipe.name()).inLadderOrder(),
                seed,
                times,
                how.jobs()));
      }
    }
    List<Suite> suites = experiments.stream().map(Experiment::suite).toList();
    Plan plan =
        new Plan(
            suites,
            ids.stream().map(id -> claims.claim(id, experiments, rerun(file, id, times))).toList(),
            claims.ladders(suites),
            null);
    List<Erratum> errata =
        claims.errata(
            problem ->
                wanted.isEmpty()
                    || suites.stream().anyMatch(suite -> suite.problem().equals(problem)),
            Main.plugins);
    return how.sweep("reproduce", experiments, plan, errata);
  }

  private static SweepOptions sweepOf(List<String> arguments) {
    try {
      return CommandLine.populateCommand(new SweepOptions(), arguments.toArray(String[]::new));
    } catch (CommandLine.ParameterException fault) {
      throw new BadInputException(String.valueOf(fault.getMessage()));
    }
  }

  private String rerun(List<String> file, String id, int times) {
    List<String> command = new ArrayList<>(List.of("prunelab", "reproduce"));
    command.addAll(file);
    command.addAll(
        List.of(
            id,
            "--seed",
            Long.toString(seed),
            "--effort",
            Integer.toString(Math.min(MOST_EFFORT, 4 * times))));
    Main.plugins.forEach(jar -> command.addAll(List.of("--plugin", jar.toString())));
    return Shell.quote(command);
  }
}
