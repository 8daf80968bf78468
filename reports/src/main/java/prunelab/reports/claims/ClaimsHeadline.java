package prunelab.reports.claims;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import prunelab.reports.page.Headline;
import prunelab.reports.page.Words;
import prunelab.reports.stats.Speedup;
import prunelab.reports.text.Plural;

/** How many claims were reproduced, and which differ most from the posts. */
final class ClaimsHeadline {
  private static final int MOST_NAMED = 3;

  /** A change that does harm is the furthest from a claimed gain, whatever the figures. */
  private static final Comparator<Judgement> FURTHEST_FIRST =
      Comparator.<Judgement, Boolean>comparing(
              judgement -> judgement.main().verdict() == Verdict.CONTRADICTED)
          .thenComparingDouble(ClaimsHeadline::distance)
          .reversed();

  private ClaimsHeadline() {}

  static Headline of(List<Judgement> judgements) {
    long reproduced =
        judgements.stream()
            .filter(judgement -> judgement.main().verdict() == Verdict.REPRODUCED)
            .count();
    List<String> sentences = new ArrayList<>();
    sentences.add("The verdicts: " + ClaimsTable.tally(judgements) + ".");
    List<Judgement> furthest =
        judgements.stream()
            .filter(ClaimsHeadline::differs)
            .sorted(FURTHEST_FIRST)
            .limit(MOST_NAMED)
            .toList();
    if (!furthest.isEmpty()) {
      sentences.add(
          "Furthest from the posts: "
              + furthest.stream().map(judgement -> judgement.claim().id()).collect(joining(", "))
              + ".");
      furthest.forEach(judgement -> sentences.add(difference(judgement)));
    }
    return new Headline(
        "",
        "We reproduced " + reproduced + " of " + Plural.of(judgements.size(), "claim") + ".",
        sentences);
  }

  private static boolean differs(Judgement judgement) {
    Verdict verdict = judgement.main().verdict();
    return verdict != Verdict.REPRODUCED && verdict != Verdict.INCONCLUSIVE;
  }

  /** How far apart the two factors are, or 0 where one is missing. */
  private static double distance(Judgement judgement) {
    Double posted = judgement.claim().posted();
    Speedup ours = judgement.main().speedup();
    return posted == null || ours == null ? 0 : Math.abs(Math.log(ours.factor() / posted));
  }

  private static String difference(Judgement judgement) {
    Speedup ours = judgement.main().speedup();
    return "For "
        + judgement.claim().id()
        + " the post reports "
        + judgement.posted()
        + (ours == null
            ? "; " + judgement.main().detail()
            : ", and we measure " + Words.speedup(ours) + ".");
  }
}
