package prunelab.reports.ablation;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import prunelab.reports.folder.Ablation;
import prunelab.reports.stats.Interval;
import prunelab.reports.stats.Speedup;
import prunelab.reports.text.Factors;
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
    List<Attribution.Credit> harmful = new ArrayList<>();
    List<Attribution.Credit> useless = new ArrayList<>();
    List<String> unseen = new ArrayList<>();
    for (int player = 0; player < attribution.credits().size(); player++) {
      Attribution.Credit credit = attribution.credits().get(player);
      if (mayOnlyCheapenNodes(attribution, player)) {
        unseen.add(credit.technique());
      } else if (canGo(attribution, player)) {
        (isHarmful(credit.last()) ? harmful : useless).add(credit);
      }
    }
    spare(harmful, "does harm", attribution).ifPresent(sentences::add);
    spare(useless, "adds nothing", attribution).ifPresent(sentences::add);
    if (harmful.size() + useless.size() > 1) {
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

  /** One sentence for all that can go for the same reason. */
  private static Optional<String> spare(
      List<Attribution.Credit> credits, String reason, Attribution attribution) {
    if (credits.isEmpty()) {
      return Optional.empty();
    }
    DoubleSummaryStatistics gains =
        credits.stream().mapToDouble(credit -> credit.last().factor()).summaryStatistics();
    String least = Factors.format(gains.getMin());
    String most = Factors.format(gains.getMax());
    boolean one = credits.size() == 1;
    return Optional.of(
        credits.stream().map(Attribution.Credit::technique).collect(joining(", "))
            + " can go: in "
            + attribution.measure()
            + (one ? " it " : " each ")
            + reason
            + " once the others are on, "
            + (one
                ? onInstances(credits.get(0).last())
                : (least.equals(most) ? least : "from " + least + " to " + most)
                    + " on "
                    + Plural.of(attribution.costs().instances(), "instance"))
            + ".");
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

  /** Such as {@code 2.00x (1.5 to 2.7) on 32 instances}. */
  static String onInstances(Speedup speedup) {
    if (speedup.interval() == null && speedup.whyNoInterval().contains("instance")) {
      // The reason counts the instances itself.
      return withInterval(speedup);
    }
    return withInterval(speedup) + " on " + Plural.of(speedup.pairs(), "instance");
  }
}
