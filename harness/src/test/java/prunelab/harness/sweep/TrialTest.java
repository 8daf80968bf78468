package prunelab.harness.sweep;

import prunelab.harness.runner.Result;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import prunelab.reports.folder.Origin;
import prunelab.reports.folder.Status;
import prunelab.search.Config;

class TrialTest {
  private final Trial trial =
      new Trial(0, new Instances.Instance(new Origin("i#1", "f", 1, "", 1L), ""));

  private static Contender own(String name) {
    return new Contender.Own(new Config(name, "", 0));
  }

  @Test
  void aUsersProgramNeverSetsTheStandard() {
    Supplier<Result> stopped = () -> Result.lost(Status.TIME_LIMIT, "", 1);
    assertThat(trial.judge(new Contender.External("liar", "echo 7"), answer("7"), stopped).status())
        .isEqualTo(Status.ERROR);
    assertThat(trial.judge(own("a"), answer("6"), stopped).status()).isEqualTo(Status.SOLVED);
  }

  private static Result answer(String value) {
    return new Result(Status.SOLVED, value, "", 1, null);
  }

  @Test
  void theRefereeDecidesWhoIsWrongEvenIfTheWrongOneComesFirst() {
    assertThat(trial.judge(own("a"), answer("7"), () -> answer("6")).status())
        .isEqualTo(Status.WRONG);
    assertThat(
            trial.judge(own("b"), answer("6"), () -> answer("the referee is asked once")).status())
        .isEqualTo(Status.SOLVED);
  }

  @Test
  void withoutARefereeTheConfigsMustStillAgree() {
    Supplier<Result> stopped = () -> Result.lost(Status.TIME_LIMIT, "", 1);
    assertThat(trial.judge(own("a"), answer("7"), stopped).status()).isEqualTo(Status.SOLVED);
    assertThat(trial.judge(own("b"), answer("6"), stopped).fault())
        .isEqualTo("its answer is 6, but that of a is 7");
  }
}
