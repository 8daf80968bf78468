package prunelab.harness.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import prunelab.harness.FakeBackend;
import prunelab.harness.Lab;
import prunelab.harness.cluster.Merge;
import prunelab.reports.folder.Evidence;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.Shard;
import prunelab.reports.folder.Status;
import prunelab.reports.model.Results;

class EngineTest {
  @TempDir Path directory;

  private final FakeBackend sound = new FakeBackend(List.of("a", "b"), (rules, n) -> "" + n);

  /** The rule b loses the solution of case 2. */
  private final FakeBackend unsound =
      new FakeBackend(
          List.of("a", "b"), (rules, n) -> rules.contains("b") && n == 2 ? "0" : "" + n);

  @Test
  void aWrongRunIsNamedWithItsRuleAndNotRepeated() throws IOException {
    Lab lab = new Lab(directory).configs("all", "plain");
    lab.repeats = 2;
    assertThat(lab.sweep(unsound, 2).verdicts())
        .containsExactly(
            "all 1 solved config",
            "all 1 solved config",
            "all 2 wrong config",
            "plain 1 solved none",
            "plain 1 solved none",
            "plain 2 solved none",
            "plain 2 solved none");
    assertThat(lab.faults).isOne();
    assertThat(lab.said)
        .contains("its answer is 0, but that of plain is 2", "The guilty rule is b");
    assertThat(directory.resolve("run/faults/fake-all-2.in")).hasContent("2\n0\n");
  }

  @Test
  void aGrownFolderHasTheRowsOfAFreshRunAndDoesNotShrink() throws IOException {
    Lab grown = new Lab(directory).configs("all");
    grown.nodeLimit = 15L;
    grown.sweep(sound, 2);
    grown.nodeLimit = 35L;
    assertThat(grown.configs("plain", "all").sweep(sound, 4).said).contains("7 rows run, 1 reused");
    List<String> verdicts = grown.verdicts();
    assertThatThrownBy(() -> grown.configs("all").sweep(sound, 4))
        .hasMessageContaining("it has the config plain");
    grown.out = "fresh";
    assertThat(grown.configs("plain", "all").sweep(sound, 4).verdicts())
        .isEqualTo(verdicts)
        .contains("all 4 node-limit");
  }

  @Test
  void changedCodeIsRefusedUntilItsRowsAreRedone() throws IOException {
    Lab lab = new Lab(directory).configs("plain", "all").sweep(unsound, 2);
    sound.version = "2";
    assertThatThrownBy(() -> lab.sweep(sound, 2)).hasMessageContainingAll("the fake", "--redo");
    lab.redo = true;
    assertThat(lab.sweep(sound, 2).faults).isZero();
    assertThat(directory.resolve("run/faults")).isEmptyDirectory();
  }

  @Test
  void anErrorIsTriedAgain() throws IOException {
    Lab lab =
        new Lab(directory)
            .configs("plain")
            .sweep(new FakeBackend(List.of("a", "b"), (rules, n) -> n == 1 ? "!" : "2"), 2);
    assertThat(lab.verdicts()).containsExactly("plain 1 error", "plain 2 solved none");
    assertThat(lab.sweep(sound, 2).said).contains("1 row run, 1 reused");
  }

  @Test
  void answersOfEqualStandingConvictNobody() throws IOException {
    Lab lab =
        new Lab(directory)
            .configs("plain+a", "plain+b")
            .sweep(new FakeBackend(List.of("a", "b"), (rules, n) -> String.join("", rules)), 1);
    assertThat(lab.verdicts())
        .containsExactly("plain+a 1 solved disputed", "plain+b 1 solved disputed");
    assertThat(lab.faults).isEqualTo(2);
  }

  @Test
  void answersThatAKillLeftUnjudgedAreUnfinishedUntilTheSweepResumes() throws IOException {
    Lab lab = new Lab(directory).configs("plain", "all").sweep(unsound, 2);
    List<String> verdicts = lab.verdicts();
    lab.folder().rewrite(row -> row.with(Status.SOLVED, Evidence.PENDING));
    assertThat(Results.read(lab.folder()).progress().unfinished()).isTrue();
    assertThat(lab.sweep(unsound, 2).verdicts()).isEqualTo(verdicts);
  }

  @Test
  void shardsMergeIntoTheWholeEvenIfTheMergeWasCutShort() throws IOException {
    Lab lab = new Lab(directory).configs("plain", "all");
    List<String> whole = lab.sweep(unsound, 5).verdicts();
    List<RunFolder> parts = new ArrayList<>();
    for (int number = 1; number <= 2; number++) {
      lab.out = "part" + number;
      lab.shard = new Shard(number, 2);
      parts.add(lab.sweep(unsound, 5).folder());
    }
    assertThatThrownBy(() -> new Merge(parts.subList(0, 1)))
        .hasMessageContaining("shard 2/2 is missing");
    lab.out = "merged";
    for (int kept : List.of(9, 2, 9)) {
      assertThat(new Merge(parts).into(lab.folder())).isOne();
      assertThat(lab.verdicts()).isEqualTo(whole);
      lab.folder().rewrite(row -> row.origin().size() < kept ? row : null);
    }
    lab.out = "part2";
    lab.redo = true;
    unsound.version = "2";
    lab.sweep(unsound, 5);
    assertThatThrownBy(() -> new Merge(parts)).hasMessageContaining("different code: the fake");
  }

  /** Each subset of three rules gives a random answer on each case, or none. */
  @Test
  void noRenamingOrderJobCountOrResumeChangesAStatus() throws IOException {
    Set<String> seen = new HashSet<>();
    for (int seed = 0; seed < 12; seed++) {
      Random random = new Random(seed);
      int[] table = random.ints(8 * 13, 0, 6).toArray();
      List<Integer> subsets = new ArrayList<>(random.ints(4, 0, 8).distinct().boxed().toList());
      List<String> first =
          statuses(seed + "-first", List.of("a", "b", "c"), table, subsets, 1, subsets.size());
      Collections.shuffle(subsets, random);
      assertThat(statuses(seed + "-other", List.of("z", "Y", "x"), table, subsets, 3, 1))
          .as("seed " + seed)
          .isEqualTo(first);
      first.forEach(line -> seen.add(line.replaceFirst(".*: ", "")));
    }
    assertThat(seen).contains("SOLVED false", "SOLVED true", "WRONG true", "NODE_LIMIT false");
  }

  /** The folder starts with so many of the subsets, and grows by one at a time. */
  private List<String> statuses(
      String out, List<String> names, int[] table, List<Integer> subsets, int jobs, int atFirst)
      throws IOException {
    FakeBackend backend =
        new FakeBackend(
            names,
            (rules, n) ->
                List.of("", "", "1", "1", "1", "2")
                    .get(
                        table[
                            8 * n
                                + rules.stream()
                                    .mapToInt(rule -> 1 << names.indexOf(rule))
                                    .sum()]));
    List<String> configs =
        subsets.stream().map(subset -> backend.switchboard().mix(subset).name()).toList();
    Lab lab = new Lab(directory);
    lab.out = out;
    lab.jobs = jobs;
    lab.repeats = 2;
    for (int count = atFirst; count <= configs.size(); count++) {
      lab.configs = configs.subList(0, count);
      lab.sweep(backend, 12);
    }
    return lab.rows().stream()
        .map(
            row ->
                subsets.get(configs.indexOf(row.config()))
                    + " on "
                    + row.origin().size()
                    + ", repeat "
                    + row.repeat()
                    + ": "
                    + row.status()
                    + " "
                    + row.isFault())
        .sorted()
        .toList();
  }
}
