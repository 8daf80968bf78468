package prunelab.harness.estimate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import prunelab.estimate.Estimate;
import prunelab.harness.runner.Result;
import prunelab.reports.folder.Cost;
import prunelab.reports.folder.Status;

class ForecastTextTest {
  private static final double OPEN = Double.POSITIVE_INFINITY;
  private static final Result STOPPED =
      Result.of(
          Status.TIME_LIMIT, "", new Cost(200, 200.0, null, Map.of(Cost.NODES, 100_000_000L)));

  private static String text(Estimate estimate) {
    return ForecastText.of(List.of(new Forecast("plain", STOPPED, estimate)));
  }

  @Test
  void aWeakBoundDoesNotReadAsAShortSearch() {
    Estimate weak =
        new Estimate(
            Estimate.Kind.AT_LEAST, 2e7, 1e6, OPEN, "samples differ", List.of(), new double[0]);
    for (Estimate estimate : List.of(weak, Estimate.none("it has a memo"))) {
      assertThat(text(estimate))
          .containsPattern("plain +unknown, over 200 ms +at least ")
          .contains("It may take far longer");
    }
  }

  @Test
  void onlyTheBranchWithoutAnUpperEndHasAnUnknownTime() {
    List<Estimate.Part> parts =
        List.of(
            new Estimate.Part("take", 2e9, 1e8, OPEN), new Estimate.Part("skip", 3e12, 2e12, 5e12));
    assertThat(
            text(
                new Estimate(
                    Estimate.Kind.ESTIMATED, 3e12, 2e12, 5e12, "", parts, new double[] {3e12})))
        .containsPattern("plain +about ")
        .containsPattern("take +unknown, over 200 ms")
        .containsPattern("skip +about ")
        .doesNotContain("far longer");
  }
}
