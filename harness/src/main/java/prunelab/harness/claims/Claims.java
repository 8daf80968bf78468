package prunelab.harness.claims;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import prunelab.reports.folder.Claim;
import prunelab.reports.model.Measure;
import prunelab.reports.stats.Ratio;

/** Every claim of the two posts. */
public final class Claims {
  private static final String STICKS_NOTE =
      "The post's totals are over a judge's hidden tests. We use 30 seeded tests of graded size from each of four families, assume a limit of "
          + Suites.STICKS_LIMIT
          + ", and charge a stopped run that much. The post's totals suggest that its judge charged about 460 ms.";
  private static final String SAME_SEARCH =
      "Both levels are the same search here, so this measures noise. ";
  private static final String IMPLIED =
      "The post only implies a gain. That the rule is safe shows in the answers, which agree.";

  public static final List<Claim> ALL =
      List.of(
          new Claim(
              "chains-order",
              "Searching from large to small takes n = 1000 from 5310 ms to 1140 ms.",
              5310.0 / 1140,
              Stream.of(1000, 191, 300, 500)
                  .map(
                      n ->
                          test(
                              "n = " + n,
                              "chains-order",
                              "exact/" + n + "/",
                              "plain",
                              "ordered",
                              Ratio.of(Measure.TIME)))
                  .toList(),
              ""),
          new Claim(
              "chains-bound",
              "With the doubling bound, n = 10000 goes from never finishing to 2000 ms.",
              null,
              List.of(
                  test("n = 10000", "chains-bound", "", "ordered", "blog", Ratio.of(Measure.TIME))),
              "A lower bound is all that can be measured."),
          new Claim(
              "chains-stall",
              "The plain search stalls above n = 300.",
              null,
              List.of(
                  new Claim.Test(
                      "share over 1 s",
                      "chains-stall",
                      "",
                      "plain",
                      "plain",
                      Claim.Test.STALL,
                      300)),
              "This is no ratio. It is reproduced if most n above 300 take over a second and most below do not, and weaker if the share only rises."),
          sticks(
              "01",
              "Skipping equal pieces raises the score from 33 to 36 points.",
              36.0 / 33,
              "L00",
              "L01",
              Ratio.POINTS,
              ""),
          step(
              "02",
              "A binary search takes the total from 8.33 s to 8.20 s.",
              8330,
              8200,
              "L01",
              "L02",
              ""),
          step(
              "03",
              "Failing after an exact fit takes it from 8.20 s to 8.15 s.",
              8200,
              8150,
              "L02",
              "L03",
              ""),
          step(
              "04",
              "Resuming after the last piece takes it from 8.15 s to 5.32 s, and from 36 to 57 points.",
              8150,
              5320,
              "L03",
              "L04",
              ""),
          step("05", "A jump table leaves it at 5.32 s.", 5320, 5320, "L04", "L05", ""),
          besides(
              step(
                  "07",
                  "Failing after a stick's first piece takes it from 5.32 s to 809 ms, and from 57 to 87 points.",
                  5320,
                  809,
                  "L06",
                  "L07",
                  "The post has no step 06, so L05 stands beside L06. "),
              test("from L05", "sticks", "", "L05", "L07", Ratio.TOTAL_TIME)),
          besides(
              sticks(
                  "08",
                  "Faster input does not help: 809 ms become 813 ms.",
                  809.0 / 813,
                  "L07",
                  "L07",
                  Ratio.READING,
                  "We compare L07 with and without the time spent reading, which is the most that faster input could gain. "),
              test("L08, the same search", "sticks", "", "L07", "L08", Ratio.TOTAL_TIME)),
          step(
              "09",
              "Merging the end of a stick with the next one's start takes it from 813 ms to 690 ms.",
              813,
              690,
              "L08",
              "L09",
              ""),
          step(
              "10",
              "The inline keyword takes it from 690 ms to 687 ms.",
              690,
              687,
              "L09",
              "L10",
              SAME_SEARCH),
          step(
              "11",
              "An unnamed change takes it from 687 ms to 685 ms.",
              687,
              685,
              "L10",
              "L11",
              SAME_SEARCH),
          step(
              "12",
              "Starting the binary search at the resume index takes it from 685 ms to 510 ms, and is accepted.",
              685,
              510,
              "L11",
              "L12",
              "The tree is that of L09; only a node is cheaper. "),
          step(
              "total",
              "All steps together take it from 8.33 s to 510 ms.",
              8330,
              510,
              "L01",
              "L12",
              ""),
          new Claim(
              "candies-memo",
              "The pile heights fix the rest of the game, so a memo is valid.",
              null,
              List.of(test("all", "candies", "", "plain", "blog", Ratio.of(Measure.TIME))),
              IMPLIED),
          worth(
              "cats-order",
              "Without sorting, it is hard to finish in a second.",
              "cats",
              "largest-first",
              "",
              "uniform/",
              "triplets/"),
          worth(
              "cats-bound",
              "Branches that are worse than the best so far can be cut.",
              "cats",
              "cost-bound",
              IMPLIED,
              "uniform/",
              "triplets/"),
          worth(
              "sudoku-bitmasks",
              "Bit masks are the way to keep candidates; arrays are hinted to be too slow.",
              "sudoku",
              "bitmasks",
              ""),
          worth(
              "sudoku-order",
              "Branching on the cell with the fewest candidates is better.",
              "sudoku",
              "fewest-candidates",
              ""),
          besides(
              worth(
                  "key-maze-deadline",
                  "Stopping at the deadline is much faster.",
                  "key-maze",
                  "deadline",
                  "Half of the mazes have a short deadline, and half a long one."),
              test(
                  "t = 20",
                  "key-maze",
                  "vault/20/deadline=20;",
                  "blog+no-deadline",
                  "blog",
                  Ratio.of(Measure.TIME)),
              test(
                  "t = 1000",
                  "key-maze",
                  "vault/20/deadline=1000;",
                  "blog+no-deadline",
                  "blog",
                  Ratio.of(Measure.TIME))),
          worth(
              "free-edges-order",
              "Taking states with more free arcs first is faster.",
              "free-edges",
              "more-free-first",
              "",
              "uniform/",
              "grid/",
              "chain/"),
          worth(
              "bone-parity",
              "A path whose steps have the wrong parity can be cut.",
              "bone-maze",
              "parity",
              IMPLIED),
          worth(
              "bone-distance",
              "A path that is too far from the door can be cut.",
              "bone-maze",
              "distance",
              IMPLIED));

  private Claims() {}

  /**
   * The configs of a suite that the claims need, weakest first; none if no claim uses the suite.
   */
  public static List<String> configs(List<Claim> claims, String suite) {
    List<Claim.Test> tests =
        claims.stream()
            .flatMap(claim -> claim.tests().stream())
            .filter(test -> test.suite().equals(suite))
            .toList();
    return Stream.concat(tests.stream().map(Claim.Test::from), tests.stream().map(Claim.Test::to))
        .distinct()
        .sorted(Comparator.comparing(name -> name.matches("L\\d+") ? name : ""))
        .toList();
  }

  private static Claim step(
      String number,
      String says,
      double beforeMs,
      double afterMs,
      String from,
      String to,
      String note) {
    return sticks(number, says, beforeMs / afterMs, from, to, Ratio.TOTAL_TIME, note);
  }

  private static Claim sticks(
      String number,
      String says,
      double posted,
      String from,
      String to,
      Ratio metric,
      String note) {
    List<Claim.Test> tests =
        new ArrayList<>(List.of(test("all families", "sticks", "", from, to, metric)));
    Suites.STICKS_FAMILIES.forEach(
        family -> tests.add(test(family, "sticks", family + "/", from, to, metric)));
    if (!from.equals(to)) {
      tests.add(test("each test alike", "sticks", "", from, to, Ratio.of(Measure.TIME)));
    }
    return new Claim("sticks-" + number, says, posted, tests, note + STICKS_NOTE);
  }

  /** A claim without a figure, tested by taking the technique out of the post's program. */
  private static Claim worth(
      String id, String says, String suite, String technique, String note, String... families) {
    return new Claim(
        id,
        says,
        null,
        Stream.concat(Stream.of(""), Stream.of(families))
            .map(
                family ->
                    test(
                        family.isEmpty() ? "all" : family.replace("/", ""),
                        suite,
                        family,
                        "blog+no-" + technique,
                        "blog",
                        Ratio.of(Measure.TIME)))
            .toList(),
        note);
  }

  private static Claim besides(Claim claim, Claim.Test... more) {
    return new Claim(
        claim.id(),
        claim.says(),
        claim.posted(),
        Stream.concat(claim.tests().stream(), Stream.of(more)).toList(),
        claim.note());
  }

  private static Claim.Test test(
      String label, String suite, String instances, String from, String to, Ratio metric) {
    return new Claim.Test(label, suite, instances, from, to, metric.name(), 0);
  }
}
