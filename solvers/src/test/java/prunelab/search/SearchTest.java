package prunelab.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SearchTest {
  private enum Rule implements Technique {
    FIRST,
    SECOND,
    THIRD
  }

  private static final long SWITCHES = Rule.FIRST.bit() | Rule.THIRD.bit();

  private static Search search(Limits limits) {
    return new Search(SWITCHES, limits, null);
  }

  /** A search that has outrun its time limit, and has not looked at the clock yet. */
  private static Search late() {
    return search(new Limits(Limits.UNLIMITED, -1));
  }

  private static void assertEnds(End end, Runnable step) {
    assertThatThrownBy(step::run)
        .isInstanceOfSatisfying(
            Search.LimitReached.class, limit -> assertThat(limit.end).isEqualTo(end));
  }

  @Test
  void cutsAreCountedByTechnique() {
    Search search = search(Limits.NONE);
    assertThat(Stream.of(Rule.values()).map(search::uses)).containsExactly(true, false, true);
    assertThat(search.cut(Rule.THIRD, 0)).isFalse();
    search.cut(Rule.THIRD, 0, 4);
    search.cut(Rule.FIRST, 0, 0);
    assertThat(search.cuts()).containsExactly(0, 0, 5);
    assertThat(search.nodes()).isZero();
  }

  /** The clock is read every 2048 nodes, which must not move the limit. */
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2047, 2048, 2049, 5000})
  void aNodeLimitAllowsExactlySoManyNodesSinglyOrInABatch(int limit) {
    Search singly = search(Limits.ofNodes(limit));
    IntStream.range(0, limit).forEach(singly::enter);
    assertEnds(End.NODE_LIMIT, singly::enter);
    assertThat(singly.nodes()).isEqualTo(limit);

    Search fitting = search(Limits.ofNodes(limit));
    fitting.enterMany(limit / 2);
    fitting.enterMany(limit - limit / 2);
    assertThat(fitting.nodes()).isEqualTo(limit);

    Search beyond = search(Limits.ofNodes(limit));
    assertEnds(End.NODE_LIMIT, () -> beyond.enterMany(limit + 1));
    assertThat(beyond.nodes()).isEqualTo(limit);
  }

  @Test
  void nodesAndLongWorkBothReadTheClock() {
    assertEnds(End.TIME_LIMIT, late()::enter);
    Search working = late();
    working.work(1000);
    assertEnds(
        End.TIME_LIMIT, () -> IntStream.range(0, 1000).forEach(stretch -> working.work(1000)));
    Search early = search(Limits.ofTime(Duration.ofHours(1)));
    early.work(1_000_000);
    assertThat(early.elapsedNanos()).isBetween(0L, Duration.ofHours(1).toNanos());
  }

  @Test
  void aBranchAddsItsNodesAndKeepsTheTimeLimit() {
    Search search = search(Limits.NONE);
    search.enterMany(3);
    Search branch = search.branch();
    branch.enterMany(4);
    search.join(branch);
    assertThat(search.nodes()).isEqualTo(7);
    assertEnds(End.TIME_LIMIT, late().branch()::enter);
  }

  @Test
  void onlySearchesWithAWorkspaceShareTables() {
    Workspace workspace = new Workspace(new Semaphore(0));
    assertThat(
            Stream.of("first", "second")
                .map(fresh -> new Search(0, Limits.NONE, workspace).shared(String.class, fresh)))
        .containsExactly("first", "first");
    assertThat(search(Limits.NONE).shared(String.class, "own")).isEqualTo("own");
  }

  @Test
  void aListenerHearsEachNodeUnderItsParent() {
    List<String> heard = new ArrayList<>();
    Search search = search(Limits.ofNodes(5));
    search.trail =
        new Trail(
            new Listener() {
              @Override
              public boolean branch(int parent, Move move) {
                return move.first() != 13;
              }

              @Override
              public void node(int level, Move move) {
                heard.add(level + " " + move.text());
              }

              @Override
              public void cut(int level, Technique technique) {
                heard.add(technique.id() + " at " + level);
              }

              @Override
              public void solution(int level) {
                heard.add("solution at " + level);
              }

              @Override
              public void failure(int level) {
                heard.add("failure at " + level);
              }
            });
    search.label("100% of ", 7);
    search.enter(3);
    assertThat(search.tries(3, "as deep", 0)).isTrue();
    search.enter(3);
    search.enter(9);
    search.cut(Rule.FIRST, 3);
    search.cut(Rule.THIRD, 3, 0);
    assertThat(search.tries(3, "left out", 13)).isFalse();
    search.enter(4);
    search.found();
    search.tries(3, "%d in %d", 5, 6);
    search.enter(4);
    assertEnds(End.NODE_LIMIT, () -> search.enter(5));
    assertThat(heard)
        .containsExactly(
            "1 100% of 7",
            "2 as deep", "3 ", "failure at 3", "first at 2", "3 ", "solution at 3", "3 5 in 6");
  }
}
