package prunelab.reports.claims;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prunelab.reports.folder.BadFolderException;
import prunelab.reports.folder.Claim;
import prunelab.reports.stats.Interval;
import prunelab.reports.stats.Speedup;
import prunelab.reports.study.TextTable;
import prunelab.reports.text.Factors;

/**
 * A claim with what we found.
 *
 * @param rule its techniques in a few words, or empty
 * @param main the finding that the verdict rests on
 * @param beside other readings of it
 * @param stall in place of a speed-up, for a claim that is no ratio
 * @param hidden the rule's own worth, if only time-outs keep it out of the main finding
 * @param rival the verdict that another seed may well give, if it sits on a threshold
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
    @Nullable Speedup hidden,
    @Nullable Verdict rival,
    String warning) {

  static Judgement of(Claim claim, ClaimRows evidence) {
    if (claim.tests().isEmpty()) {
      throw new BadFolderException("run.json: expected claim " + claim.id() + " to have a test");
    }
    Claim.Test test = claim.tests().get(0);
    if (test.metric().equals(Claim.Test.STALL)) {
      return ofStall(claim, test, evidence);
    }
    List<Finding> findings =
        claim.tests().stream().map(each -> Finding.of(each, evidence)).toList();
    Finding main = findings.get(0);
    Speedup speedup = main.speedup();
    Interval interval = speedup == null ? null : speedup.interval();
    Verdict verdict = Verdict.INCONCLUSIVE;
    Verdict rival = null;
    if (claim.kind() == Claim.Kind.CONTROL) {
      verdict = Verdict.CONTROL;
    } else if (speedup != null && speedup.isEvidence() && interval != null) {
      Function<Interval, Verdict> rule =
          moved -> Verdict.of(claim.posted(), supported(moved, speedup.bound()));
      verdict = rule.apply(interval);
      double reach = Math.sqrt(interval.high() / interval.low());
      rival =
          rival(
              verdict,
              step ->
                  rule.apply(
                      new Interval(
                          interval.low() * Math.pow(reach, step),
                          interval.high() * Math.pow(reach, step))));
    }
    return new Judgement(
        claim,
        evidence.rule(test.suite(), test.from(), test.to()),
        evidence.added(test.suite(), test.from(), test.to()),
        verdict,
        main,
        Stream.concat(findings.stream().skip(1), Finding.withEstimates(test, evidence).stream())
            .toList(),
        null,
        claim.kind() == Claim.Kind.CONTROL ? null : hidden(findings),
        rival,
        warning(claim, verdict, main));
  }

  private static Judgement ofStall(Claim claim, Claim.Test test, ClaimRows evidence) {
    Stall stall =
        evidence
            .config(test, test.from())
            .flatMap(config -> Stall.of(config, test.size()))
            .orElse(null);
    if (stall == null) {
      Finding none =
          new Finding(
              test, "", null, null, "It needs rows on both sides of " + test.size() + ".", false);
      return new Judgement(
          claim,
          "",
          List.of(),
          Verdict.INCONCLUSIVE,
          none,
          List.of(),
          null,
          null,
          null,
          none.detail());
    }
    Interval below = stall.below().interval();
    Interval above = stall.above().interval();
    Verdict verdict = Verdict.ofStall(below, above);
    double reach = (above.high() - above.low()) / 2;
    return new Judgement(
        claim,
        "",
        List.of(),
        verdict,
        new Finding(test, "", null, null, stall.detail(test.from()), true),
        List.of(),
        stall,
        null,
        rival(
            verdict,
            step ->
                Verdict.ofStall(
                    below, new Interval(above.low() + step * reach, above.high() + step * reach))),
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

  /** Another seed moves the interval by up to about half of its width, which is a step of 1. */
  private static @Nullable Verdict rival(Verdict verdict, DoubleFunction<Verdict> afterStep) {
    return DoubleStream.of(0.5, -0.5, 1, -1)
        .mapToObj(afterStep)
        .filter(other -> other != verdict)
        .findFirst()
        .orElse(null);
  }

  private static @Nullable Speedup hidden(List<Finding> findings) {
    Finding main = findings.get(0);
    return findings.stream()
        .filter(finding -> finding.test().label().equals(Claim.Test.OWN_WORTH))
        .filter(own -> main.limited() && !showsGain(main) && showsGain(own))
        .findFirst()
        .map(Finding::speedup)
        .orElse(null);
  }

  private static boolean showsGain(Finding finding) {
    return interval(finding).filter(interval -> interval.low() > Verdict.BAND).isPresent();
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
          ? "The same code differs from itself by over 5%, so this run was disturbed. Run it again on a quiet machine."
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
    return speedup.bound() == Speedup.Bound.EXACT
        ? "The interval is too wide to tell." + advice(claim)
        : "A limit stopped runs that could change the figure. Raise the limit of its suite."
            + advice(claim);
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
        : claim.kind() == Claim.Kind.IMPLIED ? "implied" : "a gain";
  }

  /** Our figure, such as {@code at least 40x} or {@code 55%}. */
  String measured() {
    return stall != null ? Stall.percent(stall.above().value()) : TextTable.factor(main.speedup());
  }

  String intervalInWords() {
    return stall != null ? stall.above().intervalInWords() : TextTable.interval(main.speedup());
  }

  /** What goes with the verdict wherever it is shown; or empty. */
  String remark() {
    List<String> remarks = new ArrayList<>();
    if (hidden != null) {
      remarks.add("hidden by time-outs: " + hidden.inWords());
    }
    if (rival != null) {
      remarks.add("on the threshold to " + rival.id());
    }
    return String.join("; ", remarks);
  }
}
