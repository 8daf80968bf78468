package prunelab.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import prunelab.problems.sticks.Sticks;

class SwitchboardTest {
  private final Switchboard board = new Sticks().switchboard();

  @Test
  void mixesAddAndRemoveTechniques() {
    assertThat(board.config("L06+first-piece").sameSearchAs(board.config("L07"))).isTrue();
    assertThat(board.config("L03+no-exact-fit").sameSearchAs(board.config("L02"))).isTrue();
    assertThat(board.config("L03").sameSearchAs(board.config("L02"))).isFalse();
  }

  @Test
  void faultsNameTheirCause() {
    assertThatThrownBy(() -> board.config("L12+no-skip-equal"))
        .hasMessageContaining("jump-table requires skip-equal");
    assertThatThrownBy(() -> board.config("L13"))
        .hasMessageContaining("expected one of plain, L00");
    assertThatThrownBy(() -> board.config("plain+")).hasMessageContaining("largest-first");
    assertThatThrownBy(() -> board.range("L05..L01")).hasMessageContaining("L01 comes before L05");
  }

  /** 12 ways for the free rules, times 2 unsorted or 15 sorted ways to find a piece. */
  @Test
  void combinationsRespectRequirements() {
    assertThat(board.combinations())
        .hasSize(12 * (2 + 15))
        .allMatch(mix -> board.config(mix.name()).equals(mix) || mix.switches() == 0);
  }
}
