package prunelab.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import prunelab.reports.folder.Row;
import prunelab.reports.folder.Status;

/** Faults in a plug-in are laid at the right door. */
class BlameIT {
  private static final String PLUGIN = " --plugin my.jar";

  @TempDir Path directory;
  private Prunelab prunelab;

  @BeforeEach
  void setUp() {
    prunelab = new Prunelab(directory);
  }

  private static String unsound(String source) {
    return source.replace("total + supply <=", "total + supply / 2 <=");
  }

  private List<String> wrongConfigs() throws IOException {
    return prunelab.rows("run").stream()
        .filter(row -> row.status() == Status.WRONG)
        .map(Row::config)
        .distinct()
        .toList();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void anUnsoundBoundIsNamedWithAGoalOrWithout(boolean goal) throws Exception {
    prunelab.buildPlugin(goal ? Prunelab.EXAMPLE : Prunelab.RELEASED_EXAMPLE, BlameIT::unsound);
    var sweep =
        prunelab.run(
            "sweep subset-sum --configs all,plain --size 10 --nodes-only --out run" + PLUGIN);
    assertThat(sweep.status()).isEqualTo(1);
    assertThat(sweep.err()).contains("The guilty rule is supply-bound");
    assertThat(wrongConfigs()).containsExactly("all");

    var hunt =
        prunelab.run(
            "hunt subset-sum --config all --for wrong --size 10 --budget 2s --out hunt" + PLUGIN);
    assertThat(hunt.out()).contains("all is wrong", "The guilty rule is supply-bound");
    assertThat(directory.resolve("hunt/found.ans"))
        .hasContent(prunelab.ok("solve subset-sum hunt/found.in --config plain" + PLUGIN));
  }

  @Test
  void aCrashComesWithItsInputAndItsFrames() throws Exception {
    prunelab.buildPlugin(
        Prunelab.EXAMPLE,
        source -> source.replace("search.cut(Rule.SUPPLY_BOUND, next);", "bag.items[-next] = 0;"));
    var slow = prunelab.run("hunt subset-sum --size 10 --budget 2s --out slow" + PLUGIN);
    assertThat(slow.status()).isEqualTo(1);
    assertThat(slow.out())
        .contains(
            "blog fails: java.lang.ArrayIndexOutOfBounds", "at SubsetSum.decide(", "supply-bound");
    assertThat(prunelab.run("solve subset-sum slow/found.in --config blog" + PLUGIN).err())
        .contains("at SubsetSum.decide(");
    assertThat(
            prunelab
                .run(
                    "hunt subset-sum --config plain --for wrong --budget 2s --out referee" + PLUGIN)
                .out())
        .contains("The referee, best, fails", "at SubsetSum.decide(");
  }

  @Test
  void aNewCounterAndADecimalParameterNeedOnlyThePluginsOwnCode() throws Exception {
    prunelab.buildPlugin(
        Prunelab.EXAMPLE,
        source ->
            source
                .replace(
                    "int[] items = bag.items.clone();",
                    "int[] items = bag.items.clone(); search.counter(\"room\").add(bag.capacity);")
                .replace("1, 60, List.of(),", "1, 60, List.of(SHARE),")
                .replace("size * HEAVIEST / 3", "(int) Math.round(100 * params.getDouble(SHARE))")
                .replace(
                    "enum Rule",
                    "static final prunelab.input.Parameter SHARE = prunelab.input.Parameter.decimal(\"share\", 1, 0, 9, \"\"); enum Rule"));
    prunelab.ok(
        "sweep subset-sum --configs all --size 5 --count 1 --param share=4.26..4.3:0.04 --nodes-only --out run"
            + PLUGIN);
    assertThat(prunelab.rows("run"))
        .extracting(row -> row.origin().params() + " " + row.cost().counters().get("room"))
        .containsExactlyInAnyOrder("share=4.26 426", "share=4.3 430");
  }
}
