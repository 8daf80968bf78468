package prunelab.harness.claims;

import java.util.List;
import java.util.Map;
import prunelab.harness.worker.Subject;
import prunelab.reports.folder.Erratum;
import prunelab.reports.folder.Plan;
import prunelab.search.Limits;
import prunelab.search.Problem;
import prunelab.search.Run;

/** Where the posts, or their judges' data, are wrong. Our solvers supply the right outputs. */
public final class Errata {
  private record Mistake(String problem, String fault, String input) {}

  private static final List<Mistake> ALL =
      List.of(
          new Mistake(
              "egyptian-fractions",
              "The post's bound divides before it multiplies, so it misses sums. Here it prints 2 12.",
              "7 12"),
          new Mistake(
              "egyptian-fractions",
              "The post's products overflow 64 bits, from this fraction on.",
              "10 67"),
          new Mistake(
              "free-edges",
              "The post cuts distances to 32 bits, and this one needs 33.",
              "4 3 0\n1 2 1000000000\n2 3 1000000000\n3 4 147483648"),
          new Mistake(
              "free-edges",
              "The post says that the answer is d[n][k]. That state is never reached if every path has fewer than k arcs.",
              "2 1 2\n1 2 5"),
          new Mistake(
              "addition-chains",
              "The second post's last program does not compile, and searches from small to large against its own text. It also prints the length first, which the judges' format does not.",
              "2"),
          new Mistake(
              "sticks",
              "The CERC 1995 and older Luogu answers ignore pieces over 50, and give 1 here.",
              "2\n1 51"),
          new Mistake(
              "cats",
              "The judge's data is passed by printing the total weight over the capacity, which gives 2 here.",
              "3 3\n2 2 2"));

  private Errata() {}

  /** The errata of the problems in a plan. */
  public static List<Erratum> of(Plan plan) {
    return ALL.stream()
        .filter(
            mistake ->
                plan.suites().stream().anyMatch(suite -> suite.problem().equals(mistake.problem)))
        .map(
            mistake ->
                new Erratum(
                    mistake.problem,
                    mistake.fault,
                    mistake.input,
                    output(Subject.named(mistake.problem, Map.of()).problem(), mistake.input)))
        .toList();
  }

  private static <I> String output(Problem<I, ?> problem, String input) {
    return Run.of(problem, problem.parse(input), problem.switchboard().config("blog"), Limits.NONE)
        .solved()
        .output();
  }
}
