package prunelab.reports.claims;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import prunelab.reports.page.Headline;
import prunelab.reports.stats.Speedup;
import prunelab.reports.text.Plural;

/** How many claims were reproduced, and where we differ. */
final class ClaimsHeadline {
  private ClaimsHeadline() {}

  static Headline of(List<Judgement> judgements) {
    List<Judgement> real =
        judgements.stream().filter(judgement -> judgement.verdict() != Verdict.CONTROL).toList();
    long reproduced =
        real.stream().filter(judgement -> judgement.verdict() == Verdict.REPRODUCED).count();
    List<String> sentences =
        new ArrayList<>(List.of(String.join(" ", ClaimsTable.tallies(judgements))));
    real.stream()
        .filter(
            judgement ->
                judgement.verdict() != Verdict.REPRODUCED
                    && judgement.verdict() != Verdict.INCONCLUSIVE)
        .map(ClaimsHeadline::difference)
        .forEach(sentences::add);
    sentences.addAll(ClaimsTable.warnings(judgements));
    return new Headline(
        "",
        "We reproduced " + reproduced + " of " + Plural.of(real.size(), "claim") + ".",
        sentences);
  }

  private static String difference(Judgement judgement) {
    return judgement.label()
        + ": the claim is "
        + judgement.posted()
        + ", and we measure "
        + Optional.ofNullable(judgement.main().speedup())
            .map(Speedup::inWords)
            .orElse(judgement.measured())
        + " (99% interval "
        + judgement.intervalInWords()
        + ")"
        + (judgement.remark().isEmpty() ? "." : "; " + judgement.remark() + ".");
  }
}
