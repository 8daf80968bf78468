package prunelab.harness.backend;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prunelab.generators.Catalog;
import prunelab.harness.worker.JavaProblem;
import prunelab.search.Config;

class JavaCodeTest {
  @ParameterizedTest
  @CsvSource({
    "sticks, problems.sticks.SticksSearch, all",
    "sticks, problems.sticks.SticksByPacking, best",
    "sticks, problems.packing.Simplex, best",
    "sticks, problems.sticks.Sticks, all best",
    "sticks, generators.SticksFamilies, all best",
    "sticks, problems.grid.Grid, ''",
    "sticks, problems.cats.Cats, ''",
    "sticks, harness.worker.Stopwatch, all best",
    "sticks, harness.worker.Attempts, all best",
    "sticks, harness.worker.Jvm, all best"
  })
  void anEditMakesOnlyTheConfigsThatRunItStale(String problem, String edited, String configs) {
    assertThat(stale(JavaProblem.named(problem, Map.of()), "prunelab." + edited))
        .isEqualTo(configs);
  }

  @ParameterizedTest
  @CsvSource({
    "bone, BoneSearch, BoneByBlocks, false",
    "candies, CandiesSearch, CandiesByRows, true",
    "cats, CatsSearch, CatsByPacking, false",
    "chains, ChainsSearch, ChainsByBounds, false",
    "edges, EdgesSearch, FreeRide, true",
    "egyptian, EgyptianSearch, EgyptianByDivisors, true",
    "egyptian, EgyptianSearch, EgyptianByPrimes, true",
    "flood, FloodSearch, FloodByWords, false",
    "keys, KeysSearch, KeysByErrands, false",
    "knight, KnightSearch, KnightByFrontier, true",
    "queens, QueensSearch, QueensByBorders, true",
    "sudoku, SudokuSearch, SudokuByBands, false"
  })
  void theSolversOfAProblemAreToldApart(
      String folder, String switched, String tuned, boolean fallsBack) {
    String prefix = "prunelab.problems." + folder + ".";
    JavaProblem problem =
        Catalog.builtIn().generators().stream()
            .filter(generator -> generator.problem().getClass().getName().startsWith(prefix))
            .map(generator -> new JavaProblem(generator, Map.of(), List.of()))
            .findFirst()
            .orElseThrow();
    assertThat(stale(problem, prefix + tuned)).isEqualTo("best");
    assertThat(stale(problem, prefix + switched)).isEqualTo(fallsBack ? "all best" : "all");
  }

  @Test
  void theKeysAreThePackagesInUse() {
    JavaProblem sticks = JavaProblem.named("sticks", Map.of());
    assertThat(new JavaCode(sticks, List.of()).of(sticks.problem().switchboard().config("all")))
        .containsOnlyKeys(
            Stream.of("problems.sticks", "generators", "search", "input", "harness.worker")
                .map(name -> "the package prunelab." + name)
                .toList());
  }

  private static String stale(JavaProblem problem, String edited) {
    assertThat(JavaCode.source(edited)).isNotEmpty();
    JavaCode before = new JavaCode(problem, List.of());
    JavaCode after =
        new JavaCode(
            problem, List.of(), name -> JavaCode.source(name) + (name.equals(edited) ? ";" : ""));
    return Stream.of("all", "best")
        .map(problem.problem().switchboard()::config)
        .filter(config -> !before.of(config).equals(after.of(config)))
        .map(Config::name)
        .collect(Collectors.joining(" "));
  }
}
