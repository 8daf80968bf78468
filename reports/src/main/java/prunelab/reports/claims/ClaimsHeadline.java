package prunelab.reports.claims;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import prunelab.reports.folder.Claim;
import prunelab.reports.folder.Plan;
import prunelab.reports.folder.Suite;
import prunelab.reports.page.Headline;
import prunelab.reports.stats.Speedup;
import prunelab.reports.text.Plural;

/** Whose claims were tested, and how many hold. */
final class ClaimsHeadline {
  private static final int MOST_NAMED = 4;

  private ClaimsHeadline() {}

  static Headline of(List<Judgement> judgements, Plan plan) {
    List<Judgement> real =
        judgements.stream().filter(judgement -> judgement.verdict() != Verdict.CONTROL).toList();
    List<Judgement> held =
        real.stream().filter(judgement -> judgement.verdict() == Verdict.REPRODUCED).toList();
    long inDirection = held.stream().filter(judgement -> judgement.claim().directionOnly()).count();
    List<String> sentences =
        new ArrayList<>(
            List.of(
                "We reproduced "
                    + held.size()
                    + " of "
                    + Plural.of(real.size(), "claim")
                    + (inDirection == 0
                        ? "."
                        : ", " + inDirection + " of them in direction only.")));
    real.stream()
        .filter(judgement -> judgement.verdict() != Verdict.REPRODUCED)
        .collect(
            groupingBy(
                Judgement::verdict,
                TreeMap::new,
                Collectors.mapping(
                    judgement ->
                        judgement.techniques().size() == 1
                            ? judgement.rule()
                            : judgement.claim().id(),
                    Collectors.toList())))
        .forEach(
            (verdict, names) ->
                sentences.add(
                    switch (verdict) {
                          case STRONGER -> "Better than claimed";
                          case WEAKER -> "Less than claimed";
                          case NO_EFFECT -> "No effect";
                          case CONTRADICTED -> "Harmful";
                          default -> "Still open";
                        }
                        + ": "
                        + few(names)
                        + "."));
    Map<String, Speedup> gains = new LinkedHashMap<>();
    Set<String> problems = new LinkedHashSet<>();
    for (Judgement judgement : judgements) {
      String problem = plan.suite(judgement.main().test().suite()).map(Suite::problem).orElse("");
      problems.add(problem);
      if (judgement.techniques().size() == 1
          && judgement.main().test().metric().equals(Claim.Test.TIME)) {
        Optional.ofNullable(judgement.main().speedup())
            .ifPresent(gain -> gains.put(judgement.rule() + " (" + problem + ")", gain));
      }
    }
    Headline.topRule(gains, "time").filter(sentence -> gains.size() > 1).ifPresent(sentences::add);
    sentences.add(tallies(judgements));
    String source = judgements.get(0).claim().source();
    return Headline.of(
        "Claims"
            + (source.isEmpty() ? "" : " of " + source + ",")
            + " about "
            + few(List.copyOf(problems))
            + ".",
        sentences);
  }

  private static String few(List<String> names) {
    return names.size() <= MOST_NAMED
        ? String.join(", ", names)
        : String.join(", ", names.subList(0, MOST_NAMED - 1))
            + " and "
            + (names.size() - MOST_NAMED + 1)
            + " more";
  }

  /** A source commits itself less to a gain that it only implies. */
  private static String tallies(List<Judgement> judgements) {
    return judgements.stream()
        .filter(judgement -> judgement.verdict() != Verdict.CONTROL)
        .sorted(Comparator.comparing(judgement -> judgement.claim().kind()))
        .collect(
            groupingBy(
                judgement ->
                    switch (judgement.claim().kind()) {
                      case FIGURE -> judgement.claim().directionOnly() ? "directions" : "figures";
                      case IMPLIED -> "implied gains";
                      default -> "stated gains";
                    },
                LinkedHashMap::new,
                Collectors.toList()))
        .entrySet()
        .stream()
        .map(
            kind ->
                kind.getValue().stream()
                        .filter(judgement -> judgement.verdict() == Verdict.REPRODUCED)
                        .count()
                    + " of "
                    + kind.getValue().size()
                    + " "
                    + kind.getKey())
        .reduce((some, next) -> some + ", " + next)
        .map(all -> "Reproduced, by what was claimed: " + all + ".")
        .orElse("");
  }
}
