package prunelab.reports.ablation;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import prunelab.reports.folder.Ablation;
import prunelab.reports.stats.Interval;
import prunelab.reports.stats.Speedup;
import prunelab.reports.text.Plural;

/** Which techniques to keep, in plain sentences. */
final class Advice {
  /** A technique adds nothing if its mean gain is under this, and a larger one is ruled out. */
  private static final double NOTHING = 1.01;

  private static final double LARGER = 1.05;
  private static final int FEWEST_INSTANCES = 5;

  private Advice() {}

  static List<String> of(Attribution attribution) {
    List<String> sentences = new ArrayList<>();
    sentences.add(
        BestSubset.of(attribution)
            .map(best -> describe(best, attribution))
            .orElse("Choosing and measuring a best subset needs two instances."));
    List<String> spare = new ArrayList<>();
    List<String> unseen = new ArrayList<>();
    for (int player = 0; player < attribution.credits().size(); player++) {
      Attribution.Credit credit = attribution.credits().get(player);
      if (mayOnlyCheapenNodes(attribution, player)) {
        unseen.add(credit.technique());
      } else if (canGo(attribution, player)) {
        spare.add(
            credit.technique()
                + " can go: in "
                + attribution.measure()
                + (isHarmful(credit.last()) ? " it does harm" : " it adds nothing")
                + " once the others are on, "
                + withInterval(credit.last())
                + " on "
                + Plural.of(credit.last().pairs(), "instance")
                + ".");
      }
    }
    sentences.addAll(spare);
    if (spare.size() > 1) {
      sentences.add(
          "Each was taken out alone, and one may stand in for another: drop one at a time.");
    }
    if (!unseen.isEmpty()) {
      sentences.add(
          "A count cannot judge "
              + String.join(", ", unseen)
              + ", which may only make nodes cheaper: use ablate --measure time.");
    }
    return sentences;
  }

  private static String describe(BestSubset best, Attribution attribution) {
    Ablation ablation = attribution.ablation();
    String choice =
        "The best subset in "
            + attribution.measure()
            + ", chosen on "
            + Plural.of(best.chosenOn(), "instance")
            + ", is "
            + ablation.to();
    String dropped =
        IntStream.range(0, ablation.players().size())
            .filter(player -> (best.subset() & 1L << player) == 0)
            .mapToObj(player -> ablation.players().get(player).technique())
            .collect(joining(", "));
    if (dropped.isEmpty()) {
      return choice + " itself.";
    }
    return choice
        + " without "
        + dropped
        + ". On the other "
        + best.againstAll().pairs()
        + (best.beatsAll() ? " it beats " : " it is not shown to beat ")
        + ablation.to()
        + ": "
        + withInterval(best.againstAll())
        + ".";
  }

  /** It cuts no branch, and the count sees neither gain nor harm when it comes last. */
  private static boolean mayOnlyCheapenNodes(Attribution attribution, int player) {
    Speedup last = attribution.credits().get(player).last();
    return !attribution.costs().ratio().isTimed()
        && Boolean.FALSE.equals(attribution.ablation().players().get(player).cuts())
        && (Math.abs(Math.log(last.factor())) < Math.log(NOTHING) || canGo(attribution, player));
  }

  private static boolean canGo(Attribution attribution, int player) {
    SubsetCosts costs = attribution.costs();
    Orders.Step step = attribution.orders().last(player);
    Speedup last = attribution.credits().get(player).last();
    Interval interval = last.interval();
    boolean required = step.after() != attribution.orders().everyone();
    boolean surelySmall =
        (interval != null && interval.high() < LARGER)
            || (!costs.ratio().isTimed()
                && Arrays.stream(costs.gains(step.before(), step.after()))
                    .allMatch(gain -> gain < Math.log(LARGER)));
    return !required
        && costs.instances() >= FEWEST_INSTANCES
        && costs.keepsUpWith(step.before(), step.after())
        && last.factor() < NOTHING
        && surelySmall;
  }

  private static boolean isHarmful(Speedup last) {
    Interval interval = last.interval();
    return interval != null && interval.high() < 1;
  }

  static String withInterval(Speedup speedup) {
    Interval interval = speedup.interval();
    return speedup.format()
        + " ("
        + (interval == null ? speedup.whyNoInterval() : interval.format())
        + ")";
  }
}
