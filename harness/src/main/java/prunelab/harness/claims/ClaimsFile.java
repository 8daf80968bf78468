package prunelab.harness.claims;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prunelab.harness.engine.Experiment;
import prunelab.harness.toml.Keys;
import prunelab.harness.worker.JavaProblem;
import prunelab.input.Cases;
import prunelab.input.Names;
import prunelab.reports.claims.Verdict;
import prunelab.reports.folder.Claim;
import prunelab.reports.folder.Erratum;
import prunelab.reports.folder.PostedLadder;
import prunelab.reports.folder.Suite;
import prunelab.search.Limits;
import prunelab.search.Problem;
import prunelab.search.Run;

/** A file of claims, with the suites that test them. Ours is one such file. */
public final class ClaimsFile {
  private static final String BUNDLED = "posts.toml";
  private static final double LEAST_POSTED = 1 / Verdict.BAND;

  private final Keys keys;
  private final Map<String, Recipe> recipes = new LinkedHashMap<>();
  private final Map<String, Keys> entries = new LinkedHashMap<>();

  private ClaimsFile(Keys keys, Path folder) {
    this.keys = keys.only("suites", "claims", "ladders", "errata", "shift", "source");
    Keys suites = keys.table("suites");
    suites.names().forEach(name -> recipes.put(name, new Recipe(name, suites, folder)));
    for (Keys claim : keys.tables("claims")) {
      claim.only(
          "id",
          "kind",
          "says",
          "posted",
          "suite",
          "instances",
          "from",
          "to",
          "measure",
          "stalls-above",
          "beside",
          "note",
          "least-nodes",
          "shift",
          "direction-only");
      if (entries.put(claim.requiredText("id"), claim) != null) {
        throw claim.error(
            "id", "expected each id once, found " + claim.requiredText("id") + " again");
      }
      recipeOf(claim);
    }
    if (entries.isEmpty()) {
      throw keys.error("claims", "expected at least one [[claims]]");
    }
  }

  /** The claims of the posts. */
  public static ClaimsFile bundled() throws IOException {
    try (InputStream in = requireNonNull(ClaimsFile.class.getResourceAsStream(BUNDLED))) {
      return new ClaimsFile(Keys.parse(BUNDLED, in.readAllBytes()), Path.of(""));
    }
  }

  public static ClaimsFile read(Path file) throws IOException {
    return new ClaimsFile(Keys.read(file), requireNonNullElse(file.getParent(), Path.of("")));
  }

  /**
   * The ids of the claims that these words name, by id or by problem; of all if there is no word.
   */
  public List<String> select(List<String> words) {
    List<String> known =
        Stream.concat(recipes.values().stream().map(Recipe::problem), entries.keySet().stream())
            .distinct()
            .toList();
    words.forEach(word -> Names.find("claim or problem", word, known, String::toString));
    return entries.keySet().stream()
        .filter(
            id ->
                words.isEmpty()
                    || words.contains(id)
                    || words.contains(recipeOf(entry(id)).problem()))
        .toList();
  }

  /** A line about a claim, for a list. */
  public String describe(String id) {
    return kindOf(entry(id)).id() + ": " + entry(id).requiredText("says");
  }

  /** In the file's order. */
  public Collection<Recipe> recipes() {
    return recipes.values();
  }

  /** The configs of a suite that these claims name, in order of first use. */
  public List<String> configs(List<String> ids, Recipe recipe) {
    return ids.stream()
        .map(this::entry)
        .flatMap(
            claim ->
                Stream.concat(Stream.of(claim), claim.tables("beside").stream())
                    .filter(test -> recipeOf(test.has("suite") ? test : claim).equals(recipe))
                    .flatMap(
                        test ->
                            Stream.of("from", "to")
                                .flatMap(
                                    side -> test.text(side).or(() -> claim.text(side)).stream())))
        .distinct()
        .toList();
  }

  /**
   * A claim with all of its tests.
   *
   * @param rerun the command that would test it for longer
   */
  public Claim claim(String id, List<Experiment> experiments, String rerun) {
    Keys claim = entry(id);
    Function<Keys, Experiment> experimentOf =
        test ->
            experiments.stream()
                .filter(
                    candidate ->
                        candidate.name().equals(recipeOf(test.has("suite") ? test : claim).name()))
                .findFirst()
                .orElseThrow(() -> claim.error("from", "expected the config to start from"));
    return new Claim(
        id,
        claim.requiredText("says"),
        kindOf(claim),
        postedOf(claim),
        Tests.of(
            claim, experimentOf, claim.amount("shift").or(() -> keys.amount("shift")).orElse(null)),
        claim.text("note").orElse(""),
        rerun,
        claim.flag("direction-only"),
        keys.text("source").orElse(""));
  }

  /** Each with the steps that its suite runs, if those are more than two. */
  public List<PostedLadder> ladders(List<Suite> suites) {
    List<PostedLadder> ladders = new ArrayList<>();
    for (Keys ladder : keys.tables("ladders")) {
      ladder.only("suite", "source", "tests", "note", "steps");
      List<PostedLadder.Step> steps =
          ladder.tables("steps").stream()
              .map(step -> step.only("config", "points", "total-ms"))
              .map(
                  step ->
                      new PostedLadder.Step(
                          step.requiredText("config"),
                          step.amount("points").orElse(null),
                          step.amount("total-ms").orElse(null)))
              .toList();
      String name = recipeOf(ladder).name();
      int tests =
          ladder
              .whole("tests", 1, Integer.MAX_VALUE)
              .orElseThrow(
                  () -> ladder.error("tests", "expected the number of tests behind the totals"))
              .intValue();
      List<PostedLadder.Step> run =
          steps.stream()
              .filter(
                  step ->
                      suites.stream()
                          .anyMatch(
                              suite ->
                                  suite.name().equals(name)
                                      && suite.config(step.config()).isPresent()))
              .toList();
      // Two steps are one claim, which has its own chart.
      if (run.size() > 2) {
        ladders.add(
            new PostedLadder(
                name,
                ladder.text("source").orElse("Claimed"),
                tests,
                run,
                ladder.text("note").orElse("")));
      }
    }
    return ladders;
  }

  /**
   * With the right output from our own solver. A run of some claims has only those of its problems.
   */
  public List<Erratum> errata(Predicate<String> ofProblem, List<Path> plugins) throws IOException {
    List<Erratum> errata = new ArrayList<>();
    for (Keys erratum : keys.tables("errata")) {
      String name = erratum.only("problem", "in", "fault", "input").requiredText("problem");
      if (ofProblem.test(name)) {
        Problem<?, ?> problem =
            erratum.within("problem", () -> JavaProblem.named(name, Map.of(), plugins).problem());
        String input = erratum.requiredText("input");
        errata.add(
            new Erratum(
                name,
                erratum.requiredText("in"),
                erratum.requiredText("fault"),
                input,
                erratum.within("input", () -> output(problem, input))));
      }
    }
    return errata;
  }

  private static <I> String output(Problem<I, ?> problem, String file) {
    return Cases.all(problem, file).stream()
        .map(
            instance ->
                Run.of(problem, instance, problem.switchboard().config("best"), Limits.NONE)
                    .solved()
                    .output())
        .collect(joining("\n"));
  }

  private Keys entry(String id) {
    return requireNonNull(entries.get(id));
  }

  private Recipe recipeOf(Keys user) {
    Recipe recipe = recipes.get(user.requiredText("suite"));
    if (recipe == null) {
      throw user.error(
          "suite",
          "expected the name of a [suites.NAME] table"
              + (recipes.isEmpty() ? "" : ": " + String.join(", ", recipes.keySet())));
    }
    return recipe;
  }

  private static Claim.Kind kindOf(Keys claim) {
    Claim.Kind usual = claim.has("posted") ? Claim.Kind.FIGURE : Claim.Kind.STATED;
    String name = claim.text("kind").orElse(usual.id());
    Claim.Kind kind =
        Arrays.stream(Claim.Kind.values())
            .filter(known -> known.id().equals(name))
            .findFirst()
            .orElseThrow(() -> claim.error("kind", "expected figure, stated, implied or control"));
    if (kind != Claim.Kind.CONTROL && (kind == Claim.Kind.FIGURE) != claim.has("posted")) {
      throw claim.error(
          "kind", "expected a posted figure with the kind figure, and none with stated or implied");
    }
    return kind;
  }

  private static @Nullable Double postedOf(Keys claim) {
    if (!claim.has("posted")) {
      return null;
    }
    List<Double> numbers = claim.amounts("posted");
    double factor =
        numbers.size() == 1
            ? numbers.get(0)
            : numbers.size() == 2 ? numbers.get(0) / numbers.get(1) : Double.NaN;
    if (!(factor >= LEAST_POSTED && Double.isFinite(factor))) {
      throw claim.error(
          "posted",
          "expected a gain such as 4.7, or the costs before and after, such as [5310, 1140]; for a loss, swap from and to");
    }
    return factor;
  }
}
