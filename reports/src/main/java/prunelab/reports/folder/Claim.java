package prunelab.reports.folder;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Something that a source says, and how to test it. The verdict is computed from the rows.
 *
 * @param says the statement, in our words
 * @param posted its factor, or null where it gives no figure
 * @param tests the first decides the verdict; the others stand beside it
 * @param note our assumptions, or empty
 * @param rerun the command that tests it for longer; empty in format 1
 * @param directionOnly whether its figure is only shown, as the tests would set ours
 * @param source whose claim it is, or empty
 */
public record Claim(
    String id,
    String says,
    Kind kind,
    @Nullable Double posted,
    List<Test> tests,
    String note,
    String rerun,
    boolean directionOnly,
    String source) {
  public Claim {
    if (posted != null && !(posted > 0 && Double.isFinite(posted))) {
      throw new IllegalArgumentException("claim " + id + " needs a finite factor above 0");
    }
  }

  /** Format 1 has no kinds. */
  @JsonCreator
  static Claim stored(
      @JsonProperty("id") String id,
      @JsonProperty("says") String says,
      @JsonProperty("kind") @JsonSetter(nulls = Nulls.SET) @Nullable Kind kind,
      @JsonProperty("posted") @JsonSetter(nulls = Nulls.SET) @Nullable Double posted,
      @JsonProperty("tests") List<Test> tests,
      @JsonProperty("note") String note,
      @JsonProperty("rerun") @JsonSetter(nulls = Nulls.AS_EMPTY) String rerun,
      @JsonProperty("directionOnly") @JsonSetter(nulls = Nulls.AS_EMPTY) boolean directionOnly,
      @JsonProperty("source") @JsonSetter(nulls = Nulls.AS_EMPTY) String source) {
    return new Claim(
        id,
        says,
        requireNonNullElse(kind, posted == null ? Kind.STATED : Kind.FIGURE),
        posted,
        tests,
        note,
        rerun,
        directionOnly,
        source);
  }

  /** How much the source commits itself. */
  public enum Kind {
    FIGURE,
    STATED,
    IMPLIED,
    /** The same code twice, which tests us and not the source. */
    CONTROL;

    public String id() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * Two configs on some instances of a suite.
   *
   * @param instances what the names of those instances start with; empty for all
   * @param metric {@link #NODES}, {@link #TIME}, {@link #STALL}, or the name of a judge's view or a
   *     counter
   * @param size for {@link #STALL}, the size above which {@code from} is said to hit its limit
   * @param leastNodes instances on which {@code from} needs fewer do not count
   * @param shift null for the measure's own
   */
  public record Test(
      String label,
      String suite,
      String instances,
      String from,
      String to,
      String metric,
      int size,
      @JsonSetter(nulls = Nulls.AS_EMPTY) long leastNodes,
      @JsonSetter(nulls = Nulls.SET) @Nullable Double shift) {
    public static final String NODES = "NODES";
    public static final String TIME = "TIME";

    /** The metric of a claim that is no ratio. */
    public static final String STALL = "STALL";

    public Test(
        String label,
        String suite,
        String instances,
        String from,
        String to,
        String metric,
        int size) {
      this(label, suite, instances, from, to, metric, size, 0, null);
    }

    /** The same configs under a label, on these instances and in this metric. */
    public Test as(String newLabel, String newInstances, String newMetric) {
      return new Test(newLabel, suite, newInstances, from, to, newMetric, size, leastNodes, shift);
    }
  }
}
