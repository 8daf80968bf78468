package prunelab.generators;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import prunelab.input.Names;
import prunelab.search.Config;
import prunelab.search.DeepThread;
import prunelab.search.Limits;
import prunelab.search.Run;
import prunelab.search.Switchboard;

/**
 * A rule that never fires would still give right answers, so the contract test cannot notice it.
 */
class TechniquesTest {
  private static final Limits LIMITS = Limits.ofNodes(30_000);

  /** These make a node cheaper, and must leave the tree alone. */
  private static final Set<String> SAME_TREE =
      Set.of("binary-search", "jump-table", "merged-bounds", "sum-table", "bitmasks", "lowest-bit");

  /**
   * For rules that random instances seldom reach: equal loads, and a term beyond the best last one.
   */
  private static final Map<String, String> RARE_CASES =
      Map.of("cats", "4 10 6 6 3 3", "egyptian-fractions", "52 105");

  static Stream<Arguments> techniques() {
    return Catalog.builtIn().generators().stream()
        .flatMap(
            generator ->
                generator.problem().switchboard().switches().stream()
                    .map(
                        entry -> Arguments.of(generator.problem().name(), entry.technique().id())));
  }

  @ParameterizedTest
  @MethodSource("techniques")
  void eachTechniqueSavesNodesSomewhere(String problem, String technique) {
    DeepThread.call(() -> compare(Catalog.builtIn().find(problem), technique));
  }

  private static <I> boolean compare(Generator<I> generator, String id) {
    Switchboard board = generator.problem().switchboard();
    Switchboard.Switch entry =
        Names.find("technique", id, board.switches(), candidate -> candidate.technique().id());
    long bit = entry.technique().bit();
    List<Config> contexts =
        board.combinations().stream()
            .filter(
                config ->
                    config.has(entry.technique())
                        && board.allows(board.mix(config.switches() & ~bit)))
            .toList();
    Set<Integer> savings = new HashSet<>();
    long cuts = 0;
    List<I> instances = instances(generator);
    // Some rules show only alone, and some only among the others.
    for (Config with :
        List.of(
            contexts.get(0),
            contexts.get(1 % contexts.size()),
            contexts.get(contexts.size() - 1))) {
      for (I instance : instances) {
        Run<?> before =
            Run.of(generator.problem(), instance, board.mix(with.switches() & ~bit), LIMITS);
        Run<?> after = Run.of(generator.problem(), instance, with, LIMITS);
        savings.add(Long.signum(before.nodes() - after.nodes()));
        cuts += after.cutsBy(entry.technique());
        if (cuts > 0 && savings.contains(1)) {
          // Further runs cannot change either finding.
          break;
        }
      }
    }
    assertThat(cuts > 0).as("it reports cuts").isEqualTo(entry.cuts());
    assertThat(savings.contains(1))
        .as("it saves nodes on some instance")
        .isEqualTo(!SAME_TREE.contains(id));
    return true;
  }

  private static <I> List<I> instances(Generator<I> generator) {
    List<I> instances = new ArrayList<>();
    Optional.ofNullable(RARE_CASES.get(generator.problem().name()))
        .map(generator.problem()::parse)
        .ifPresent(instances::add);
    instances.addAll(Samples.of(generator, generator.defaults().sizes().subList(0, 3), 4));
    return instances;
  }
}
