package prunelab.problems.chains;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prunelab.problems.Solving;
import prunelab.search.Jobs;

class AdditionChainsTest {
  private final AdditionChains chains = new AdditionChains();

  @ParameterizedTest
  @CsvSource({"77, 6503, 2470, 1001", "191, 1634690, 1021509, 171791", "300, 321738, 91819, 542"})
  void nodeCountsAreThoseOfThePost(String n, long plain, long ordered, long blog) {
    assertThat(
            Stream.of("plain", "ordered", "blog", "blog+sum-table")
                .map(config -> Solving.run(chains, config, n).nodes()))
        .containsExactly(plain, ordered, blog, blog);
  }

  /** OEIS A003064: the smallest number that needs so many steps. */
  @Test
  void lengthsStepUpAtThePublishedRecords() {
    int[] records = {1, 2, 3, 5, 7, 11, 19, 29, 47, 71, 127, 191, 379};
    for (int n = 1, most = 0; n <= 379; n++) {
      int elements = Solving.run(chains, "blog+tail-bound", "" + n).solved().elements().length;
      assertThat(elements > most).as("n = %d", n).isEqualTo(Arrays.binarySearch(records, n) >= 0);
      most = Math.max(most, elements);
    }
  }

  /**
   * A rule of {@code best} that cuts too much costs some number a step, and seldom one of the
   * records. Below 12509 some star chain is a shortest one, so listing those gives the truth.
   */
  @Test
  void bestIsAsShortAsEveryStarChainOfElevenSteps() {
    int[] elements = new int[(1 << 11) + 1];
    int beyond = 13;
    Arrays.fill(elements, beyond);
    int[] chain = new int[beyond - 1];
    chain[0] = 1;
    listStarChains(chain, 1, elements);
    Jobs.run(
        1,
        () -> {
          for (int n = 1; n < elements.length; n++) {
            int found = Solving.run(chains, "best", "" + n).solved().elements().length;
            assertThat(Math.min(found, beyond)).as("n = %d", n).isEqualTo(elements[n]);
          }
        });
  }

  private static void listStarChains(int[] chain, int size, int[] fewest) {
    int last = chain[size - 1];
    fewest[last] = Math.min(fewest[last], size);
    for (int i = 0; i < size && size < chain.length; i++) {
      chain[size] = last + chain[i];
      listStarChains(chain, size + 1, fewest);
    }
  }

  @Test
  void partsThatWerePassedOverStillLeaveTheShortestChain() {
    // The first parts that are tried have no short chain, which is slow to show.
    assertThat(Solving.output(new AdditionChains(), "best", "99999").split(" ")).hasSize(22);
  }
}
