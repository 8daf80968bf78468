package prunelab.reports.claims;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prunelab.reports.folder.BadFolderException;
import prunelab.reports.folder.Claim;
import prunelab.reports.model.Ending;
import prunelab.reports.page.Cell;
import prunelab.reports.stats.Interval;
import prunelab.reports.stats.Need;
import prunelab.reports.stats.Speedup;
import prunelab.reports.text.Factors;

/**
 * A claim with what we found.
 *
 * @param rule its techniques in a few words, or empty
 * @param main the finding that the verdict rests on
 * @param beside other readings of it
 * @param stall in place of a speed-up, for a claim that is no ratio
 * @param warning why it is inconclusive and what would settle it, or that a control has failed; or
 *     empty
 */
record Judgement(
    Claim claim,
    String rule,
    List<String> techniques,
    Verdict verdict,
    Finding main,
    List<Finding> beside,
    @Nullable Stall stall,
    String warning) {
  /** A control runs until its interval lies this near to 1x. */
  private static final double CONTROL_BAND = 1.03;

  static Judgement of(Claim claim, ClaimRows rows) {
    if (claim.tests().isEmpty()) {
      throw new BadFolderException("run.json: expected claim " + claim.id() + " to have a test");
    }
    Claim.Test test = claim.tests().get(0);
    if (test.metric().equals(Claim.Test.STALL)) {
      return ofStall(claim, test, rows);
    }
    List<Finding> findings = claim.tests().stream().map(each -> Finding.of(each, rows)).toList();
    Finding main = findings.get(0);
    List<Verdict> possible = possible(claim, main.speedup());
    Verdict verdict =
        claim.kind() == Claim.Kind.CONTROL
            ? Verdict.CONTROL
            : possible.size() == 1 ? possible.get(0) : Verdict.INCONCLUSIVE;
    List<Finding> beside = new ArrayList<>(findings.subList(1, findings.size()));
    Finding.withEstimates(test, rows).ifPresent(beside::add);
    // A test that no run of one side finishes shows more with estimates.
    beside.replaceAll(
        finding ->
            rows.config(finding.test(), finding.test().from())
                .filter(from -> from.count(Ending.SOLVED) == 0)
                .flatMap(from -> Finding.withEstimates(finding.test(), rows))
                .filter(other -> !finding.test().label().equals(Finding.ESTIMATED))
                .map(other -> other.labelled(finding.test().label() + ", estimated"))
                .orElse(finding));
    return new Judgement(
        claim,
        rows.rule(test.suite(), test.from(), test.to()),
        rows.added(test.suite(), test.from(), test.to()),
        verdict,
        main,
        beside,
        null,
        warning(claim, verdict, main));
  }

  private static List<Verdict> possible(Claim claim, @Nullable Speedup speedup) {
    Interval interval = speedup == null || !speedup.isEvidence() ? null : speedup.interval();
    return Verdict.possible(
        tested(claim),
        speedup == null || interval == null
            ? new Interval(0, Double.POSITIVE_INFINITY)
            : supported(interval, speedup.bound()));
  }

  private static @Nullable Double tested(Claim claim) {
    return claim.directionOnly() ? null : claim.posted();
  }

  /** Empty once it is settled, or where only a higher limit could settle it. */
  Optional<Need> need() {
    Speedup speedup = main.speedup();
    String suite = main.test().suite();
    if (main.test().metric().equals(Claim.Test.STALL) || main.solved().isEmpty()) {
      return Optional.of(Need.ofInstances(suite)).filter(need -> verdict == Verdict.INCONCLUSIVE);
    } else if (speedup == null || !speedup.isEvidence()) {
      return Optional.empty();
    }
    Interval interval = speedup.interval();
    boolean open =
        verdict == Verdict.CONTROL
            ? (interval == null
                ? speedup.factor() != 1
                : warning.isEmpty()
                    && (interval.high() > CONTROL_BAND || interval.low() < 1 / CONTROL_BAND)
                    && interval.reach() > (CONTROL_BAND - 1) / 6)
            : verdict == Verdict.INCONCLUSIVE
                && (interval == null
                    || Verdict.of(tested(claim), interval) == Verdict.INCONCLUSIVE);
    return Optional.of(Need.of(suite, speedup, Finding.measureOf(main.test()).isTime()))
        .filter(need -> open);
  }

  private static Judgement ofStall(Claim claim, Claim.Test test, ClaimRows rows) {
    Stall stall =
        rows.config(test, test.from())
            .flatMap(config -> Stall.of(config, test.size()))
            .orElse(null);
    if (stall == null) {
      Finding none =
          new Finding(test, "", null, null, "It needs rows on both sides of " + test.size() + ".");
      return new Judgement(
          claim, "", List.of(), Verdict.INCONCLUSIVE, none, List.of(), null, none.detail());
    }
    Interval below = stall.below().interval();
    Interval above = stall.above().interval();
    Verdict verdict = Verdict.ofStall(below, above);

    return new Judgement(
        claim,
        "",
        List.of(),
        verdict,
        new Finding(test, "", null, null, stall.detail(test.from())),
        List.of(),
        stall,
        verdict == Verdict.INCONCLUSIVE ? "The two intervals overlap." + advice(claim) : "");
  }

  /**
   * A bound supports only what lies on its side. A limit draws a gain toward 1x, so a gain within
   * the limit supports its end on that side, and none if its interval reaches far to both sides.
   */
  private static Interval supported(Interval interval, Speedup.Bound bound) {
    boolean withinLimit = bound == Speedup.Bound.WITHIN_LIMIT;
    boolean firmLow =
        withinLimit ? interval.low() >= 1 / Verdict.BAND : bound != Speedup.Bound.AT_MOST;
    boolean firmHigh =
        withinLimit ? interval.high() <= Verdict.BAND : bound != Speedup.Bound.AT_LEAST;
    return new Interval(
        firmLow ? interval.low() : 0, firmHigh ? interval.high() : Double.POSITIVE_INFINITY);
  }

  private static Optional<Interval> interval(Finding finding) {
    return Optional.ofNullable(finding.speedup()).map(Speedup::interval);
  }

  private static String warning(Claim claim, Verdict verdict, Finding main) {
    Speedup speedup = main.speedup();
    if (verdict == Verdict.CONTROL) {
      return interval(main)
              .filter(
                  interval -> interval.low() > Verdict.BAND || interval.high() < 1 / Verdict.BAND)
              .isPresent()
          ? "Its two sides differ by over 5%. If they are the same code, this run was disturbed: run it again on a quiet machine."
          : "";
    } else if (verdict != Verdict.INCONCLUSIVE) {
      return "";
    } else if (speedup == null) {
      return main.detail();
    } else if (!speedup.isEvidence()) {
      return (speedup.isKnown()
              ? "Stopped runs have no count."
              : "Both configs hit the limit on every instance.")
          + " A higher limit in its suite would settle it.";
    } else if (speedup.interval() == null) {
      return "There is no interval: " + speedup.whyNoInterval() + "." + advice(claim);
    }
    List<Verdict> possible = possible(claim, speedup);
    List<Verdict> excluded = new ArrayList<>(possible(claim, null));
    excluded.removeAll(possible);
    return "It is "
        + names(possible, " or ")
        + (excluded.isEmpty() ? "." : ", and not " + names(excluded, " or ") + ".")
        + (speedup.bound() == Speedup.Bound.EXACT
            ? ""
            : " A limit stopped runs that could change the figure. Raise the limit of its suite.")
        + advice(claim);
  }

  private static String names(List<Verdict> verdicts, String between) {
    return verdicts.stream().map(Verdict::id).collect(joining(between));
  }

  private static String advice(Claim claim) {
    return claim.rerun().isEmpty() ? "" : " To settle it, run: " + claim.rerun();
  }

  /** Such as {@code sticks-07 (first-piece)}. */
  String label() {
    return claim.id() + (rule.isEmpty() || claim.id().endsWith(rule) ? "" : " (" + rule + ")");
  }

  /** The speed-up in nodes with estimates for the stopped runs, where they have any. */
  Optional<Speedup> estimated() {
    return beside.stream()
        .filter(finding -> finding.test().label().equals(Finding.ESTIMATED))
        .findFirst()
        .map(Finding::speedup);
  }

  /** The claimed figure, such as {@code 4.66x} or {@code a gain}. */
  String posted() {
    Double posted = claim.posted();
    if (main.test().metric().equals(Claim.Test.STALL)) {
      return "a stall";
    }
    return posted != null
        ? Factors.format(posted)
        : claim.kind() == Claim.Kind.IMPLIED
            ? "implied"
            : claim.kind() == Claim.Kind.CONTROL ? "no change" : "a gain";
  }

  /** Our figure, such as {@code at least 40x} or {@code 55%}. */
  Cell measured() {
    return stall == null
        ? Cell.of(main.speedup())
        : Cell.numberLabel(Stall.percent(stall.above().value()), stall.above().intervalInWords());
  }

  /** Ours and the ends of its interval, as far as they are known. */
  List<Double> figures() {
    Optional<Double> value =
        stall != null
            ? Optional.of(stall.above().value())
            : Optional.ofNullable(main.speedup()).filter(Speedup::isKnown).map(Speedup::factor);
    return Stream.concat(
            value.stream(),
            (stall != null ? Optional.of(stall.above().interval()) : interval(main))
                .stream().flatMap(ends -> Stream.of(ends.low(), ends.high())))
        .toList();
  }

  String detail() {
    return Stream.of(main.detail(), warning).distinct().collect(joining(" ")).strip();
  }

  /** What goes with the verdict wherever it is shown; or empty. */
  String remark() {
    return claim.directionOnly() && verdict == Verdict.REPRODUCED ? "in direction only" : "";
  }
}
