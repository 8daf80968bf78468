package prunelab.generators;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import prunelab.input.Settings;
import prunelab.problems.cats.Cats;
import prunelab.problems.cats.Herd;
import prunelab.problems.cats.Seating;
import prunelab.problems.egyptian.EgyptianFractions;
import prunelab.problems.egyptian.Fraction;
import prunelab.problems.sticks.Partition;
import prunelab.problems.sticks.Sticks;
import prunelab.search.DeepThread;
import prunelab.search.End;
import prunelab.search.Limits;
import prunelab.search.Problem;
import prunelab.search.Run;
import prunelab.search.Solution;

/** The tuned solvers against the switched searches, at sizes that brute force cannot reach. */
class AgreementTest {
  private static final Limits PATIENCE = Limits.ofNodes(300_000);

  @ParameterizedTest
  @CsvSource({
    "sticks, 20 36 50, 30",
    "addition-chains, 200 900, 15",
    "candies, 8 20 64, 6",
    "egyptian-fractions, 97 360 877, 12",
    "sudoku, 45 57, 6",
    "cats, 14 20 26, 30",
    "knight-tours, 3 4 5 6, 4",
    "bone-maze, 6 7 8 9, 40",
    "key-maze, 14 20 30, 15",
    "free-edges, 300 2000, 5",
    "flood-fill, 31 127 128 300, 3"
  })
  void bestAgreesWithEverySwitchOn(String name, String sizes, int count) {
    int compared =
        DeepThread.call(
            () ->
                compare(
                    Catalog.builtIn().find(name),
                    Stream.of(sizes.split(" ")).map(Integer::valueOf).toList(),
                    count));
    assertThat(compared).isGreaterThan(count);
  }

  private static <I> int compare(Generator<I> generator, List<Integer> sizes, int count) {
    int compared = 0;
    for (I instance : Samples.of(generator, sizes, count)) {
      compared += agree(generator.problem(), instance, "all") ? 1 : 0;
    }
    return compared;
  }

  /** Returns false if the other config ran out of patience. */
  private static <I, S extends Solution> boolean agree(
      Problem<I, S> problem, I instance, String other) {
    Run<S> slow = Run.of(problem, instance, problem.switchboard().config(other), PATIENCE);
    if (slow.end() == End.SOLVED) {
      S fast =
          Run.of(problem, instance, problem.switchboard().config("best"), Limits.NONE).solved();
      problem.check(instance, fast);
      assertThat(fast.answer()).as(() -> problem.write(instance)).isEqualTo(slow.solved().answer());
    }
    return slow.end() == End.SOLVED;
  }

  @ParameterizedTest
  @ValueSource(longs = {12, 20, 300})
  void bestObeysACapOnDenominators(long cap) {
    EgyptianFractions problem = new EgyptianFractions();
    EgyptianFractions capped =
        problem.with(Settings.of("option", problem.options(), Map.of("max-denominator", cap)));
    assertThat(
            IntStream.range(1, 180)
                .filter(a -> agree(capped, new Fraction(a, 180), "blog"))
                .count())
        .isGreaterThan(90);
  }

  /**
   * Two of the hardest in 10,000. For the second, the relaxation allows 68, which no packing does.
   */
  @ParameterizedTest
  @ValueSource(strings = {"narrow 6193", "planted 7056"})
  void hardSticksGetAWitnessWithinFewNodes(String which) {
    Sticks problem = new Sticks();
    Family<int[]> family = new SticksFamilies().family(which.replaceAll(" .*", ""));
    int[] pieces =
        family.instance(
            65, family.settings(Map.of()), 1, Integer.parseInt(which.replaceAll(".* ", "")));
    Partition partition =
        Run.of(problem, pieces, problem.switchboard().config("best"), Limits.ofNodes(3_000_000))
            .solved();
    problem.check(pieces, partition);
    assertThat(Arrays.stream(pieces).sum() % partition.length()).isZero();
  }

  @Test
  void largeTripletsArePackedPerfectly() {
    Cats problem = new Cats();
    Family<Herd> family = new CatsFamilies().family("triplets");
    Herd herd = family.instance(120, family.settings(Map.of("capacity", 1000L)), 1, 1);
    Seating seating =
        Run.of(problem, herd, problem.switchboard().config("best"), Limits.NONE).solved();
    problem.check(herd, seating);
    assertThat(seating.cars()).isEqualTo(40);
  }
}
