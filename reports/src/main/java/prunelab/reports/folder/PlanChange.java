package prunelab.reports.folder;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import prunelab.reports.text.Plural;

/**
 * How a folder's plan becomes a larger one. The folder is to end with the rows that a fresh run of
 * the new plan would give, so that plan must have all that the old one has.
 */
public final class PlanChange {
  /** A config, or an input file, of a suite. */
  public record Key(String suite, String name) {}

  private final Plan before;
  private final Plan after;
  private final List<String> conflicts = new ArrayList<>();
  private final Set<String> changes = new LinkedHashSet<>();
  private final Set<Key> stale = new HashSet<>();
  private final Set<Key> reread = new HashSet<>();
  private final Set<Key> unrecorded = new HashSet<>();

  private final Set<Key> newAnswers = new HashSet<>();
  private final boolean sameProcessor;

  /** Both are cut into as many shards as the later one. */
  public static PlanChange between(RunInfo before, RunInfo after) {
    return new PlanChange(
        before.plan(),
        after.plan(),
        after.shard().count(),
        before.machine().cpu().equals(after.machine().cpu()));
  }

  PlanChange(Plan before, Plan after, int shards, boolean sameProcessor) {
    this.sameProcessor = sameProcessor;
    this.before = before;
    this.after = after;
    for (Suite old : before.suites()) {
      after
          .suite(old.name())
          .ifPresentOrElse(
              suite -> {
                compareInstances(old, suite, shards);
                compareMethods(old.method(), suite.method());
                old.configs().forEach(config -> compareConfig(config, suite));
              },
              () -> conflicts.add("it has rows of " + old.name() + ", which this plan lacks"));
    }
  }

  /** Adds a change to a config's code that no digest shows. */
  public void add(Key config, String change) {
    stale.add(config);
    changes.add(change);
  }

  /** The names of the configs whose code has changed. */
  public List<String> staleConfigs() {
    return stale.stream().map(Key::name).toList();
  }

  /**
   * Why the old rows cannot stay in a folder of the new plan, each as a clause about the folder.
   */
  public List<String> conflicts() {
    return conflicts.stream().distinct().toList();
  }

  /** The code that has changed since it made rows: files, and commands. */
  public List<String> changes() {
    return List.copyOf(changes);
  }

  /**
   * Whether a program's output is now read in another way. Its rows are made again from what it
   * printed.
   */
  public boolean rereads() {
    return !reread.isEmpty() || !newAnswers.isEmpty();
  }

  /** Whether some rows come with no record of their code, as those of format 1 do. */
  public boolean hasUnrecordedCode() {
    return !unrecorded.isEmpty();
  }

  /**
   * The new plan, with each config's round: its old one if its rows stay, and else a new one.
   *
   * @param redo whether rows of unrecorded code go too
   */
  public Plan plan(boolean redo) {
    List<Suite> suites = new ArrayList<>();
    for (Suite suite : after.suites()) {
      Map<String, Integer> rounds = new HashMap<>();
      before.suite(suite.name()).stream()
          .flatMap(old -> old.configs().stream())
          .filter(config -> !goes(new Key(suite.name(), config.name()), redo))
          .forEach(config -> rounds.put(config.name(), config.round()));
      int next = rounds.values().stream().mapToInt(round -> round + 1).max().orElse(0);
      suites.add(
          suite.withConfigs(
              suite.configs().stream()
                  .map(config -> config.inRound(rounds.getOrDefault(config.name(), next)))
                  .toList()));
    }
    return new Plan(suites, after.claims(), after.ladders(), after.ablation());
  }

  /** An old row as the new plan has it, or null if its run must be taken again. */
  public @Nullable Row carryOver(Row row, boolean redo) {
    Suite.Method old = before.suite(row.suite()).orElseThrow().method();
    Suite.Method method = after.suite(row.suite()).orElseThrow().method();
    boolean again =
        switch (row.status()) {
          case SOLVED, WRONG -> false;
          case ERROR -> true;
          case TIME_LIMIT -> !Objects.equals(old.timeLimitMs(), method.timeLimitMs());
          case NODE_LIMIT -> !Objects.equals(old.nodeLimit(), method.nodeLimit());
          case MEMORY_LIMIT -> old.memoryLimitBytes() != method.memoryLimitBytes();
        };
    Key config = new Key(row.suite(), row.config());
    Key file = new Key(row.suite(), row.origin().instance().replaceFirst("#\\d+$", ""));
    return again || reread.contains(config) || newAnswers.contains(file) || goes(config, redo)
        ? null
        : row.under(method);
  }

  private boolean goes(Key config, boolean redo) {
    return stale.contains(config) || (redo && unrecorded.contains(config));
  }

  private void compareConfig(Suite.Config old, Suite suite) {
    Suite.Config config = suite.config(old.name()).orElse(null);
    if (config == null) {
      conflicts.add("it has the config " + old.name() + ", which this plan lacks");
      return;
    }
    List<String> changed = new ArrayList<>();
    // A part that only one side knows is a program's output, or differs with every build.
    new TreeMap<>(old.code())
        .forEach(
            (part, digest) -> {
              if (!config.code().getOrDefault(part, digest).equals(digest)) {
                changed.add(part);
              }
            });
    if (!Objects.equals(old.command(), config.command())) {
      changed.add("the command of " + old.name());
    } else if (!old.techniques().equals(config.techniques())) {
      changed.add("the rules of " + old.name());
    }
    if (changed.remove(Suite.Config.READING)) {
      reread.add(new Key(suite.name(), old.name()));
    }
    changed.removeIf(part -> !sameProcessor && part.equals(Suite.Config.BUILT));
    changes.addAll(changed);
    if (!changed.isEmpty()) {
      stale.add(new Key(suite.name(), old.name()));
    } else if (old.code().isEmpty() && !config.code().isEmpty()) {
      unrecorded.add(new Key(suite.name(), old.name()));
    }
  }

  private void compareInstances(Suite old, Suite suite, int shards) {
    if (!old.problem().equals(suite.problem()) || !old.options().equals(suite.options())) {
      conflicts.add("it has " + variant(old) + ", and this plan " + variant(suite));
    }
    Map<String, Suite.Input> inputs = new HashMap<>();
    suite.inputs().forEach(input -> inputs.put(input.file(), input));
    for (Suite.Input input : old.inputs()) {
      Suite.Input now = inputs.getOrDefault(input.file(), input);
      if (!now.sha256().equals(input.sha256())) {
        conflicts.add("the cases of " + input.file() + " have changed");
      } else if (!now.answer().equals(input.answer())) {
        newAnswers.add(new Key(suite.name(), input.file()));
      }
    }
    Map<String, Numbering.Stretch> wanted = new Numbering(suite).stretches;
    for (Map.Entry<String, Numbering.Stretch> entry : new Numbering(old).stretches.entrySet()) {
      Numbering.Stretch had = entry.getValue();
      Numbering.Stretch has = wanted.getOrDefault(entry.getKey(), new Numbering.Stretch(0, 0));
      if (has.count() < had.count()) {
        conflicts.add(
            "it has "
                + Plural.of(had.count(), "instance")
                + " of "
                + entry.getKey()
                + ", and this plan "
                + (has.count() == 0 ? "none" : has.count()));
        return;
      } else if ((has.start() - had.start()) % shards != 0) {
        conflicts.add(
            "the instances of "
                + entry.getKey()
                + " would move to another shard; merge the shards, and let that folder grow");
        return;
      }
    }
  }

  private static String variant(Suite suite) {
    return suite.problem()
        + (suite.options().isEmpty() ? " with no option" : " with " + suite.options());
  }

  private void compareMethods(Suite.Method old, Suite.Method method) {
    if (old.nodesOnly() != method.nodesOnly()) {
      conflicts.add(
          old.nodesOnly()
              ? "it counts only nodes, and this plan measures time"
              : "it has times, and this plan counts only nodes");
      return;
    }
    requireNoLess("time limit in ms", old.timeLimitMs(), method.timeLimitMs());
    requireNoLess("node limit", old.nodeLimit(), method.nodeLimit());
    requireNoLess(
        "memory limit in MiB", old.memoryLimitBytes() >> 20, method.memoryLimitBytes() >> 20);
    requireNoLess("number of repeats", old.repeats(), method.repeats());
  }

  /** Null is no limit. */
  private void requireNoLess(String what, @Nullable Number old, @Nullable Number wanted) {
    if (wanted != null && (old == null || wanted.doubleValue() < old.doubleValue())) {
      conflicts.add(
          "its "
              + what
              + " is "
              + (old == null ? "unlimited" : plain(old))
              + ", and that of this plan only "
              + plain(wanted));
    }
  }

  private static String plain(Number number) {
    return new BigDecimal(number.toString()).stripTrailingZeros().toPlainString();
  }
}
