package prunelab.harness.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import prunelab.generators.Catalog;
import prunelab.reports.folder.Rule;
import prunelab.search.Problem;

class SearchSourceTest {
  static Stream<String> problems() {
    return Catalog.builtIn().generators().stream().map(generator -> generator.problem().name());
  }

  @ParameterizedTest
  @MethodSource("problems")
  void everyTechniqueHasItsOwnReasonInItsSearch(String name) throws IOException {
    Problem<?, ?> problem = Catalog.builtIn().find(name).problem();
    SearchSource source = new SearchSource(problem);
    assertThat(source.rules())
        .extracting(Rule::reason)
        .doesNotHaveDuplicates()
        .allMatch(reason -> reason.endsWith("."));
    assertThat(
            problem.switchboard().switches().stream()
                .flatMap(entry -> source.passages(entry.technique()).stream()))
        .allMatch(passage -> passage.file().endsWith("Search.java"));
  }

  @Test
  void aPassageIsTheWholeStatementWithItsComment() {
    List<String> source =
        """
        int before = 0;
        // Why.
        if (worse("{")
            && search.uses(Rule.BOUND)) {
          return;
        }
        if (known) {
          // Because it is
          // known.
          search.cut(BOUND, depth);
        }
        search.uses(BOUND_TOO);
        """
            .lines()
            .toList();
    assertThat(Passage.in("A.java", source, "BOUND"))
        .extracting(
            passage -> passage.firstLine() + "+" + passage.lines().size() + " " + passage.comment())
        .containsExactly("2+5 Why.", "7+5 Because it is known.");
  }
}
