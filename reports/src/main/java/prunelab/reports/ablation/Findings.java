package prunelab.reports.ablation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import prunelab.reports.model.SuiteResults;
import prunelab.reports.study.TextTable;
import prunelab.reports.text.Plural;

/** An ablation's result, and what qualifies it, in plain sentences. */
final class Findings {
  private Findings() {}

  /** The suite has all instances, also those that the figures leave out. */
  static List<String> of(Attribution attribution, SuiteResults suite) {
    SubsetCosts costs = attribution.costs();
    Attribution.Credit top =
        Collections.max(
            attribution.credits(), Comparator.comparingDouble(credit -> credit.share().factor()));
    List<String> sentences = new ArrayList<>();
    sentences.add(
        "From "
            + attribution.ablation().from()
            + " to "
            + attribution.ablation().to()
            + " the speed-up in "
            + attribution.measure()
            + " is "
            + Advice.onInstances(attribution.total())
            + ", and the shares multiply to it.");
    sentences.add(
        "The largest share, " + top.share().format() + ", goes to " + top.technique() + ".");
    sentences.addAll(Advice.of(attribution));
    sentences.add(coverage(attribution));
    if (costs.ratio().shift() > 0) {
      sentences.add(
          "Means are geometric, with a shift of "
              + TextTable.ascii(costs.ratio().measure().format(costs.ratio().shift()))
              + ".");
    }
    if (costs.limited() > 0) {
      sentences.add(
          "A limit stopped some subset on "
              + Plural.of(costs.limited(), "instance")
              + ", so figures with 'at least', 'at most' or 'roughly' rest on bounds, and may change with a higher limit.");
    }
    int leftOut = suite.origins().size() - costs.instances();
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
        .filter(credit -> credit.share().interval() == null)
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
    int orders = attribution.ablation().orders().size();
    int subsets = attribution.ablation().configs().size();
    if (orders == 0) {
      return "All " + subsets + " valid subsets were run.";
    }
    return "The shares come from "
        + Plural.of(orders, "sampled order")
        + " ("
        + subsets
        + " subsets), "
        + (orders > 2
            ? "which their intervals allow for."
            : "and an interval needs two pairs of them.")
        + (attribution.hasPairs() || attribution.credits().size() < 2
            ? ""
            : " The map of pairs did not fit the budget.");
  }
}
