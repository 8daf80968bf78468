package prunelab.harness.study;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import prunelab.search.Limits;
import prunelab.search.Problem;

/**
 * What a hunt found.
 *
 * @param input a complete judge file, or empty if it found nothing
 * @param rightOutput empty if our solver ran out of time on it
 */
public record Catch(String input, String rightOutput, String report) {
  /** The name of the input's file. */
  public static final String INPUT = "found.in";

  static Catch none(String report) {
    return new Catch("", "", report);
  }

  /** An input with its right output, which may take as long again as the hunt. */
  static <I> Catch of(Quarry<I, ?> quarry, I instance, Deadline deadline, String report) {
    Problem<I, ?> problem = quarry.problem();
    String input = problem.framing().file(problem.write(instance));
    String unknown = "Our own solver ran out of time on it, so the right answer is unknown.\n";
    return quarry
        .solve("best", instance, Limits.ofTime(deadline.budget()))
        .map(right -> new Catch(input, right.output() + "\n", report))
        .orElse(new Catch(input, "", report + unknown));
  }

  /** Writes a file for each part that there is. */
  public void save(Path folder) throws IOException {
    Files.writeString(folder.resolve("report.txt"), report);
    if (!input.isEmpty()) {
      Files.writeString(folder.resolve(INPUT), input);
    }
    if (!rightOutput.isEmpty()) {
      Files.writeString(folder.resolve("found.ans"), rightOutput);
    }
  }
}
