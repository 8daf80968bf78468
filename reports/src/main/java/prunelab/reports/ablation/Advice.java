package prunelab.reports.ablation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import prunelab.reports.folder.Ablation;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Ending;
import prunelab.reports.stats.Interval;
import prunelab.reports.stats.RunPair;
import prunelab.reports.stats.Score;
import prunelab.reports.stats.Speedup;

/** What to do with a rule, from what happens when it leaves the config that has them all. */
record Advice(Kind kind, String reason, boolean showsInTable) {
  /** A gain under this is not worth a rule. */
  private static final double WORTHWHILE = 1.05;

  private static final int FEWEST_INSTANCES = 5;

  /** That of better answers by luck, which five wins in five fall below. */
  private static final double CHANCE = 0.05;

  enum Kind {
    KEEP,
    DROP,
    UNDECIDED;

    String id() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** For a reason that its row of the table does not show. */
  private Advice(Kind kind, String reason) {
    this(kind, reason, false);
  }

  /** One for each player. */
  static List<Advice> of(Attribution attribution) {
    List<Ablation.Player> players = attribution.ablation().players();
    Advice[] advice = new Advice[players.size()];
    // A player requires only earlier ones.
    for (int player = players.size() - 1; player >= 0; player--) {
      advice[player] = byItself(attribution, player);
      for (int later = player + 1; later < advice.length; later++) {
        Kind needs =
            (players.get(later).requires() >> player & 1) == 0 ? Kind.DROP : advice[later].kind;
        if (needs != Kind.DROP
            && advice[player].kind != Kind.KEEP
            && advice[player].kind != needs) {
          advice[player] = new Advice(needs, players.get(later).technique() + " requires it");
        }
      }
    }
    requireTogether(attribution, advice);
    return List.of(advice);
  }

  private static Advice byItself(Attribution attribution, int player) {
    SubsetCosts costs = attribution.costs();
    Orders.Step step = attribution.orders().last(player);
    Speedup last = attribution.credits().get(player).last();
    Interval interval = last.interval();
    long more =
        costs.results(step.after()).count(Ending.SOLVED)
            - costs.results(step.before()).count(Ending.SOLVED);
    String gain = "among the others its speed-up is " + last.withInterval();
    Score answers = costs.answers(step.before(), step.after());
    String ofAnswers = "where runs were stopped, its answers are " + answers.inWords();
    if (costs.results(step.before()).hasFault() || costs.results(step.after()).hasFault()) {
      return new Advice(Kind.UNDECIDED, "runs with or without it were wrong, failed or in dispute");
    } else if (more > 0) {
      return new Advice(
          Kind.KEEP,
          more
              + " more "
              + (more == 1 ? "instance finishes" : "instances finish")
              + " with it"
              + (last.isEvidence() && last.factor() < 1 ? ", though " + gain : ""),
          !(last.factor() < 1));
    } else if (more == 0 && answers.reversed().losesClearly(CHANCE)) {
      return new Advice(Kind.KEEP, ofAnswers);
    } else if (answers.loses()) {
      return new Advice(Kind.UNDECIDED, ofAnswers);
    } else if (!last.isEvidence()) {
      return new Advice(
          Kind.UNDECIDED,
          last.isKnown()
              ? "stopped runs have no count; use --measure time"
              : "no instance finishes with it or without it");
    } else if (interval != null && interval.low() > WORTHWHILE) {
      return more == 0
          ? new Advice(Kind.KEEP, gain, true)
          : new Advice(Kind.UNDECIDED, gain + ", but fewer finish with it");
    } else if (answers.reversed().loses()) {
      return new Advice(Kind.UNDECIDED, ofAnswers);
    } else if (isDrownedByShift(costs, step)) {
      return new Advice(
          Kind.UNDECIDED,
          "these searches are too small to show its gain; take larger ones, or give --shift 0");
    } else if (mayOnlyCheapenNodes(attribution, player)) {
      return new Advice(
          Kind.UNDECIDED,
          "it cuts nothing, and a count cannot see cheaper nodes; use --measure time");
    }
    return new Advice(
        addsNothing(costs, step.before(), step.after()) ? Kind.DROP : Kind.UNDECIDED, gain, true);
  }

  /** Whether most counts are under the shift, and the plain ratio does show a gain. */
  private static boolean isDrownedByShift(SubsetCosts costs, Orders.Step step) {
    ConfigResults before = costs.results(step.before());
    return before
            .sample(costs.ratio().measure())
            .median()
            .filter(median -> median.value() < costs.ratio().shift())
            .isPresent()
        && Speedup.step(before, costs.results(step.after()), costs.ratio().shifted(0))
            .filter(gain -> gain.factor() > WORTHWHILE)
            .isPresent();
  }

  /** It cuts no branch, and changes no count. */
  private static boolean mayOnlyCheapenNodes(Attribution attribution, int player) {
    Orders.Step step = attribution.orders().last(player);
    return !attribution.costs().ratio().measure().isTime()
        && Boolean.FALSE.equals(attribution.ablation().players().get(player).cuts())
        && gains(attribution.costs(), step.before(), step.after())
            .allMatch(gain -> Math.abs(gain) < Math.log(WORTHWHILE));
  }

  /**
   * Whether no instance is lost with the fewer rules, and the gain of the others is surely small.
   */
  private static boolean addsNothing(SubsetCosts costs, long fewer, long more) {
    Speedup gain = costs.between(fewer, more);
    Interval interval = gain.interval();
    boolean anyLost =
        RunPair.all(costs.results(fewer), costs.results(more)).stream()
            .anyMatch(
                pair ->
                    pair.baseline().ending() == Ending.STOPPED
                        && pair.config().ending() == Ending.SOLVED);
    return !anyLost
        && !costs.answers(more, fewer).loses()
        && gain.isEvidence()
        && gain.pairs() - gain.bothStopped() >= FEWEST_INSTANCES
        && ((interval != null && interval.high() < WORTHWHILE)
            || (!costs.ratio().measure().isTime()
                && gains(costs, fewer, more).allMatch(log -> log < Math.log(WORTHWHILE))));
  }

  private static DoubleStream gains(SubsetCosts costs, long from, long to) {
    return RunPair.all(costs.results(from), costs.results(to)).stream()
        .filter(pair -> pair.has(costs.ratio().measure()))
        .mapToDouble(pair -> pair.gain(costs.ratio()).log());
  }

  /** Rules can stand in for each other, so all that are dropped must be able to go together. */
  private static void requireTogether(Attribution attribution, Advice[] advice) {
    SubsetCosts costs = attribution.costs();
    long all = attribution.orders().everyone();
    long rest = all & ~dropped(advice);
    // First keep back those that are worth something once the others are gone.
    for (int player = 0; player < advice.length; player++) {
      long with = rest | 1L << player | attribution.ablation().players().get(player).requires();
      if (advice[player].kind == Kind.DROP
          && costs.everywhere().keySet().containsAll(List.of(rest, with))
          && !addsNothing(costs, rest, with)) {
        for (int needed = 0; needed < advice.length; needed++) {
          if (((with & ~rest) >> needed & 1) == 1) {
            advice[needed] =
                new Advice(
                    Kind.UNDECIDED,
                    "it adds nothing among the others, but one of those stands in for it");
          }
        }
      }
    }
    long left = all & ~dropped(advice);
    boolean wasRun = costs.everywhere().containsKey(left);
    if (left != all && !(wasRun && addsNothing(costs, left, all))) {
      String why =
          "it adds nothing among the others, but "
              + (wasRun ? "such rules cannot all go" : "no run lacks all such rules");
      Arrays.setAll(
          advice,
          player ->
              advice[player].kind == Kind.DROP ? new Advice(Kind.UNDECIDED, why) : advice[player]);
    }
  }

  private static long dropped(Advice[] advice) {
    return IntStream.range(0, advice.length)
        .filter(player -> advice[player].kind == Kind.DROP)
        .mapToLong(player -> 1L << player)
        .sum();
  }

  /** A sentence for each rule, or for all that share their advice and its reason. */
  static List<String> sentences(
      Attribution attribution, List<Advice> advice, Predicate<Advice> wanted) {
    Map<Advice, List<String>> rules = new LinkedHashMap<>();
    attribution.byWorth().stream()
        .filter(player -> wanted.test(advice.get(player)))
        .sorted(Comparator.comparing(player -> advice.get(player).kind))
        .forEach(
            player ->
                rules
                    .computeIfAbsent(advice.get(player), first -> new ArrayList<>())
                    .add(attribution.credits().get(player).technique()));
    return rules.entrySet().stream()
        .map(
            entry ->
                switch (entry.getKey().kind) {
                      case KEEP -> "Keep ";
                      case DROP -> "Drop ";
                      case UNDECIDED -> "Undecided on ";
                    }
                    + String.join(", ", entry.getValue())
                    + ": "
                    + entry.getKey().reason
                    + ".")
        .toList();
  }
}
