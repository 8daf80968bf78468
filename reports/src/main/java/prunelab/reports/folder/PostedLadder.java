package prunelab.reports.folder;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Somebody's scores for the steps of a search, to stand beside ours.
 *
 * @param source who gives them, as the start of a sentence
 * @param tests the number of tests behind their totals
 * @param note our assumptions, or empty
 */
public record PostedLadder(String suite, String source, int tests, List<Step> steps, String note) {
  /** The points are out of 100. A figure that the source does not give is null. */
  public record Step(
      String config,
      @JsonSetter(nulls = Nulls.SET) @Nullable Double points,
      @JsonSetter(nulls = Nulls.SET) @Nullable Double totalMs) {}
}
