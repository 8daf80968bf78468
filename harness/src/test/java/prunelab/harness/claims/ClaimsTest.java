package prunelab.harness.claims;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import prunelab.harness.worker.Subject;
import prunelab.input.Names;
import prunelab.reports.folder.Claim;
import prunelab.search.Switchboard;

class ClaimsTest {
  @Test
  void everyTestNamesASuiteAndConfigsThatExist() {
    for (Claim claim : Claims.ALL) {
      for (Claim.Test test : claim.tests()) {
        Suites.Recipe recipe = Names.find("suite", test.suite(), Suites.ALL, Suites.Recipe::name);
        Switchboard switchboard = Subject.named(recipe.problem(), Map.of()).problem().switchboard();
        assertThat(Stream.of(test.from(), test.to()).map(switchboard::config))
            .allMatch(switchboard::allows);
      }
    }
    assertThat(Claims.configs(Claims.ALL, "sticks")).hasSize(13).isSorted();
  }
}
