package prunelab.problems.sudoku;

import prunelab.search.Sampling;
import prunelab.search.Switchboard;
import prunelab.search.Technique;

/** The switches of {@link SudokuSearch}. */
public enum SudokuTechnique implements Technique {
  BITMASKS,
  FEWEST_CANDIDATES,
  DEAD_CELL,
  HIDDEN_SINGLES;

  static final Switchboard SWITCHBOARD =
      Switchboard.builder()
          .tweak(
              BITMASKS, "Keep the digits of each row, column and box in a bit mask, not an array")
          .tweak(FEWEST_CANDIDATES, "Branch on the cell with the fewest candidates")
          .cut(DEAD_CELL, "Fail as soon as any cell has no candidate")
          .cut(
              HIDDEN_SINGLES,
              "If a digit has one place left in a row, column or box, try nothing else")
          .step("blog", "The post's program", BITMASKS, FEWEST_CANDIDATES, DEAD_CELL)
          .sampled(Sampling.FIRST_OR_BEST.guidedBy(DEAD_CELL).withSameTree(BITMASKS))
          .buildWithTuned("One word for each digit and band, with table look-ups");
}
