package prunelab.harness.claims;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import prunelab.harness.engine.Agenda;
import prunelab.harness.engine.Experiment;
import prunelab.reports.folder.Plan;
import prunelab.reports.folder.Shell;
import prunelab.reports.folder.Suite;

/**
 * Which claims to test, and how hard.
 *
 * @param file as the user named it; empty for our own
 * @param wanted ids of claims, or problems; empty for all
 */
public record ClaimsSpec(
    Optional<String> file, List<String> wanted, long seed, int effort, List<Path> plugins) {
  public static final int MOST_EFFORT = 1000;

  public ClaimsFile claims() throws IOException {
    return file.isEmpty() ? ClaimsFile.bundled() : ClaimsFile.read(Path.of(file.get()));
  }

  /** Choosing graded instances takes runs, of so many at a time. */
  public Agenda agenda(int jobs) throws IOException {
    ClaimsFile claims = claims();
    List<String> ids = claims.select(wanted);
    List<Experiment> experiments = new ArrayList<>();
    for (Recipe recipe : claims.recipes()) {
      Set<String> configs =
          new LinkedHashSet<>(
              wanted.isEmpty() || wanted.contains(recipe.problem())
                  ? recipe.ownConfigs(effort)
                  : List.of());
      configs.addAll(claims.configs(ids, recipe));
      if (!configs.isEmpty()) {
        experiments.add(
            recipe.experiment(
                recipe.spec(List.copyOf(configs), seed, effort, plugins), seed, effort, jobs));
      }
    }
    List<Suite> suites = experiments.stream().map(Experiment::suite).toList();
    Plan plan =
        new Plan(
            suites,
            ids.stream().map(id -> claims.claim(id, experiments, rerun(id))).toList(),
            claims.ladders(suites),
            null);
    return new Agenda(
        experiments,
        plan,
        claims.errata(
            problem ->
                wanted.isEmpty()
                    || suites.stream().anyMatch(suite -> suite.problem().equals(problem)),
            plugins));
  }

  private String rerun(String id) {
    List<String> command = new ArrayList<>(List.of("prunelab", "reproduce"));
    file.ifPresent(command::add);
    command.addAll(List.of(id, "--seed", Long.toString(seed), "--budget", "10m"));
    plugins.forEach(jar -> command.addAll(List.of("--plugin", jar.toString())));
    return Shell.quote(command);
  }
}
