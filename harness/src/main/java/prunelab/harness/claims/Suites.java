package prunelab.harness.claims;

import java.util.List;

/**
 * The instances and limits that claims are tested on. They follow from the posts and the judges'
 * limits, and are not to be tuned toward any figure.
 */
public final class Suites {
  /** The judge's limit on a sticks test, as second-hand sources give it. */
  static final String STICKS_LIMIT = "260ms";

  static final List<String> STICKS_FAMILIES = List.of("uniform", "narrow", "planted", "duplicates");

  /**
   * A sweep without its configs.
   *
   * @param count instances of each size in a quick run and in a full one
   */
  public record Recipe(String name, String problem, String options, int count, int fullCount) {
    /** The arguments of {@code prunelab sweep}. */
    public String[] arguments(List<String> configs, boolean full) {
      return (problem
              + " "
              + options
              + " --count "
              + (full ? fullCount : count)
              + " --configs "
              + String.join(",", configs))
          .split(" ", -1);
    }
  }

  public static final List<Recipe> ALL =
      List.of(
          new Recipe(
              "chains-order",
              "addition-chains",
              "--family exact --size 191,300,500,1000 --time-limit 20s",
              1,
              1),
          new Recipe(
              "chains-bound",
              "addition-chains",
              "--family exact --size 10000 --time-limit 5s",
              1,
              1),
          new Recipe(
              "chains-stall",
              "addition-chains",
              "--size 30..300:30,370..1000:70 --param spread=15 --time-limit 1s --repeats 1",
              2,
              4),
          new Recipe(
              "sticks",
              "sticks",
              "--family "
                  + String.join(",", STICKS_FAMILIES)
                  + " --size 7..65:2 --time-limit "
                  + STICKS_LIMIT,
              1,
              3),
          new Recipe("candies", "candies", "--size 3..6 --time-limit 200ms", 4, 12),
          new Recipe(
              "cats", "cats", "--family uniform,triplets --size 12..16:2 --time-limit 250ms", 3, 8),
          new Recipe("sudoku", "sudoku", "--size 48..57:3 --time-limit 1s", 6, 20),
          new Recipe(
              "key-maze",
              "key-maze",
              "--family vault --size 20 --param deadline=20,1000 --time-limit 1s",
              10,
              30),
          new Recipe(
              "free-edges",
              "free-edges",
              "--family uniform,grid,chain --size 10000 --time-limit 5s",
              6,
              16),
          new Recipe("bone-maze", "bone-maze", "--size 5,6 --time-limit 500ms", 40, 120));

  private Suites() {}
}
