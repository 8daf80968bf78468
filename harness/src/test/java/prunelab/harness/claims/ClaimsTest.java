package prunelab.harness.claims;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prunelab.harness.Lab;
import prunelab.harness.backend.JavaBackend;
import prunelab.harness.worker.JavaProblem;
import prunelab.input.BadInputException;
import prunelab.problems.sticks.Sticks;
import prunelab.reports.Report;
import prunelab.reports.folder.Erratum;
import prunelab.reports.folder.Suite;
import prunelab.search.Limits;
import prunelab.search.Run;
import prunelab.search.Switchboard;

class ClaimsTest {
  @TempDir Path directory;

  @Test
  void everyBundledClaimNamesConfigsThatExist() throws IOException {
    ClaimsFile posts = ClaimsFile.bundled();
    List<String> ids = posts.select(List.of());
    assertThat(ids).hasSize(25);
    for (Recipe recipe : posts.recipes()) {
      Switchboard switchboard =
          JavaProblem.named(recipe.problem(), Map.of()).problem().switchboard();
      assertThat(
              Stream.concat(posts.configs(ids, recipe).stream(), recipe.ownConfigs(3).stream())
                  .flatMap(name -> switchboard.range(name).stream()))
          .isNotEmpty()
          .allMatch(switchboard::allows);
    }
    assertThat(posts.select(List.of("sticks", "cats-order"))).hasSize(13);
  }

  @Test
  void theErrataGetTheirRightOutputsFromOurSolvers() throws IOException {
    assertThat(ClaimsFile.bundled().errata(problem -> true, List.of()))
        .extracting(Erratum::right)
        .contains("3 4", "2147483648", "0", "52", "3");
  }

  @Test
  void gradedTestsAreEquallyManyFromEachDecadeOnAnyNumberOfJobs() throws IOException {
    JavaBackend backend = new JavaBackend(JavaProblem.named("sticks", Map.of()));
    Sampler sampler =
        new Sampler(List.of(new Suite.Batch("narrow", Map.of(), List.of(10, 20, 30, 70), 1, 1)), 7);
    List<Suite.Batch> tests = sampler.drawGraded(12, backend.solver("L12"), 1, 10_000, 2);
    assertThat(tests).isEqualTo(sampler.drawGraded(12, backend.solver("L12"), 1, 10_000, 1));
    assertThat(tests).allMatch(test -> test.sizes().get(0) <= 65);
    Sticks sticks = new Sticks();
    Map<Integer, Long> byDecade =
        tests.stream()
            .map(
                test ->
                    sticks.parse(
                        backend.source().generated(test, test.sizes().get(0)).apply(1).text()))
            .map(
                pieces ->
                    Run.of(sticks, pieces, sticks.switchboard().config("L12"), Limits.NONE).nodes())
            .collect(
                Collectors.groupingBy(
                    nodes -> (int) Math.log10((double) Math.max(10, nodes)),
                    Collectors.counting()));
    assertThat(byDecade).isEqualTo(Map.of(1, 4L, 2, 4L, 3, 4L));
  }

  @Test
  void aFileOfClaimsIsTestedLikeOurOwn() throws IOException {
    String example = Files.readString(Path.of("../examples/claims.toml"));
    Path file =
        Files.writeString(
            directory.resolve("my.toml"),
            example.replace("posted = 2", "posted = 40").replace("8..12", "6..11"));
    Lab lab =
        new Lab(directory)
            .run(
                new ClaimsSpec(Optional.of(file.toString()), List.of("mirror"), 5, 1, List.of())
                    .agenda(1));
    Report.write(lab.folder(), Report.Options.DEFAULT);
    assertThat(Files.readAllLines(directory.resolve("run/claims.csv")).get(1))
        .matches("mirror,40.0,1\\.[5-9].*,weaker,nodes,.*,figure,mirror,+");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          [suites.s]; problem = 'queens'; sise = 8              | line 3: unknown key 'sise'
          [suites.s]; problem = 8                               | line 2: problem: expected text
          [suites.s]; problem = 'queens'                        | expected at least one [[claims]]
          [[claims]]; id = 'a'; suite = 's'                     | line 3: suite: expected the name
          [[claims]]; suite = 's'                               | line 1: expected id =
          [[claims]]; id = a                                    | line 2: Unexpected 'a', expected
          """)
  void aBadFileGetsItsLineAndWhatWasExpected(String lines, String message) throws IOException {
    Path file =
        Files.writeString(directory.resolve("my.toml"), "\ufeff" + lines.replace("; ", "\r\n"));
    assertThatThrownBy(() -> ClaimsFile.read(file))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }
}
