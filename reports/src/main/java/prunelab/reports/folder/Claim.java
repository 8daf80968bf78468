package prunelab.reports.folder;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that a post says, and how to test it. The verdict is computed from the rows.
 *
 * @param says the post's statement, in our words
 * @param posted the post's factor, or null where it claims a gain and gives no figure
 * @param tests the first decides the verdict; the others stand beside it
 * @param note our assumptions, or empty
 */
public record Claim(
    String id,
    String says,
    @JsonSetter(nulls = Nulls.SET) @Nullable Double posted,
    List<Test> tests,
    String note) {
  public Claim {
    if (posted != null && !(posted > 0 && Double.isFinite(posted))) {
      throw new IllegalArgumentException("claim " + id + " needs a finite factor above 0");
    }
  }

  /**
   * Two configs on some instances of a suite.
   *
   * @param instances what the names of those instances start with; empty for all
   * @param metric the name of a ratio of the statistics, or {@link #STALL}
   * @param size for {@link #STALL}, the size above which {@code from} is said to hit its limit
   */
  public record Test(
      String label,
      String suite,
      String instances,
      String from,
      String to,
      String metric,
      int size) {
    /** The metric of a claim that is no ratio. */
    public static final String STALL = "STALL";
  }
}
