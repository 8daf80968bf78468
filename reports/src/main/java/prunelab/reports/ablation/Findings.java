package prunelab.reports.ablation;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import prunelab.reports.folder.Ablation;
import prunelab.reports.model.Ending;
import prunelab.reports.model.SuiteResults;
import prunelab.reports.page.Headline;
import prunelab.reports.stats.Speedup;
import prunelab.reports.text.Plural;

/** An ablation's result, and what qualifies it, in plain sentences. */
final class Findings {
  private Findings() {}

  static Headline headline(
      Attribution attribution, SuiteResults suite, String limits, List<String> more) {
    SubsetCosts costs = attribution.costs();
    Map<String, Speedup> shares = new LinkedHashMap<>();
    attribution.credits().forEach(credit -> shares.put(credit.technique(), credit.share()));
    Ablation ablation = attribution.ablation();
    String total =
        "From "
            + ablation.from()
            + " to "
            + ablation.to()
            + ", the solved instances go from "
            + costs.results(0).count(Ending.SOLVED)
            + " to "
            + costs.results(attribution.orders().everyone()).solvedOfAll().replace("/", " of ")
            + ", and the speed-up in "
            + attribution.measure()
            + " is "
            + attribution.total().withInterval()
            + ".";
    return Headline.of(
        suite.name()
            + ": "
            + Plural.of(shares.size(), "rule")
            + " switched on and off, on "
            + Plural.of(suite.origins().size(), "instance")
            + limits
            + ".",
        Stream.of(
                Headline.topRule(shares, attribution.measure()).stream(),
                Stream.of(total),
                more.stream())
            .flatMap(sentences -> sentences)
            .toList());
  }

  /** The suite has all instances, also those that the figures leave out. */
  static List<String> method(Attribution attribution, SuiteResults suite) {
    SubsetCosts costs = attribution.costs();
    List<String> sentences =
        new ArrayList<>(
            List.of(
                "The shares multiply to the whole speed-up. Added first is a rule’s gain with only those that it requires, and in listed order its gain over the rules that are listed before it."));
    sentences.add(coverage(attribution));
    if (costs.ratio().shift() > 0) {
      sentences.add(
          "Means are geometric. Each cost gets "
              + costs.ratio().measure().format(costs.ratio().shift())
              + " added, so that tiny searches do not count as huge gains.");
    }
    if (costs.ratio().higherIsBetter()) {
      sentences.add("In " + costs.ratio().measure().label() + ", higher is better.");
    }
    if (costs.limited() > 0) {
      sentences.add(
          "A limit stopped some subset on "
              + Plural.of(costs.limited(), "instance")
              + ", so the figures may change with a higher limit.");
    }
    int leftOut = suite.origins().size() - attribution.instances();
    if (leftOut > 0) {
      sentences.add(
          "Left out: "
              + Plural.of(leftOut, "instance")
              + " that no subset finished, or on which one failed or was not measured.");
    }
    sentences.addAll(missingIntervals(attribution));
    return sentences;
  }

  /** Why shares have no interval: a sentence for each reason. */
  static List<String> missingIntervals(Attribution attribution) {
    Map<String, List<String>> byReason = new LinkedHashMap<>();
    attribution.credits().stream()
        .filter(credit -> credit.share().isKnown() && credit.share().interval() == null)
        .forEach(
            credit ->
                byReason
                    .computeIfAbsent(credit.share().whyNoInterval(), reason -> new ArrayList<>())
                    .add(credit.technique()));
    return byReason.entrySet().stream()
        .map(entry -> "For " + String.join(", ", entry.getValue()) + ": " + entry.getKey() + ".")
        .toList();
  }

  private static String coverage(Attribution attribution) {
    Ablation ablation = attribution.ablation();
    if (ablation.orders().isEmpty()) {
      return "All " + ablation.configs().size() + " valid subsets were run.";
    }
    return "The shares come from "
        + Plural.of(ablation.hand(0).size(), "sampled order")
        + (ablation.ordersEach() > 0 ? " for each instance" : "")
        + ", which their intervals allow for."
        + (attribution.hasPairs() || attribution.credits().size() < 2
            ? ""
            : " The map of pairs did not fit the budget.");
  }
}
