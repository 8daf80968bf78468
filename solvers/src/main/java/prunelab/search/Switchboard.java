package prunelab.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import prunelab.input.BadInputException;
import prunelab.input.Names;

/** A problem's techniques, what each requires, and the configs that have names. */
public final class Switchboard {
  /**
   * A technique with its description.
   *
   * @param cuts whether it removes branches and counts them; others reorder the search, reshape it
   *     or make its nodes cheaper
   * @param values none for one that is only on or off
   */
  public record Switch(
      Technique technique,
      String summary,
      boolean cuts,
      List<Technique> requires,
      List<String> values) {
    /** Empty for a switch without values. */
    public String valueIn(Config config) {
      return values.isEmpty()
          ? ""
          : config
              .values()
              .getOrDefault(
                  technique.bit(), values.get(config.has(technique) ? values.size() - 1 : 0));
    }
  }

  private final List<Switch> switches;
  private final List<Config> configs;
  private final Sampling sampling;

  private Switchboard(List<Switch> switches, List<Config> configs, Sampling sampling) {
    this.sampling = sampling;
    this.switches = List.copyOf(switches);
    this.configs = List.copyOf(configs);
  }

  public static Builder builder() {
    return new Builder();
  }

  public List<Switch> switches() {
    return switches;
  }

  /** The configs with names of their own, from {@code plain} to {@code best}. */
  public List<Config> configs() {
    return configs;
  }

  public Sampling sampling() {
    return sampling;
  }

  /** The config that a command takes where the user names none. */
  public String usual() {
    return configs.stream().anyMatch(config -> config.name().equals("blog")) ? "blog" : "all";
  }

  /** The same with a technique, whether or not it has those that this requires. */
  public Config with(Config config, Technique added) {
    return mix(config.switches() | added.bit(), config.values());
  }

  /** The same without a technique, and without those that require it. */
  public Config without(Config config, Technique removed) {
    Config fewer = mix(config.switches() & ~removed.bit(), config.values());
    for (Switch entry : switchesOf(fewer)) {
      if (entry.requires().contains(removed)) {
        fewer = without(fewer, entry.technique());
      }
    }
    return fewer;
  }

  /** The techniques that both have. */
  public Config common(Config one, Config other) {
    return mix(one.sharedWith(other), one.values());
  }

  /** The config that searches the same tree most cheaply. */
  public Config cheapest(Config config) {
    return config.isTuned() ? config : with(config, sampling.sameTree());
  }

  /** The strongest config that finds the same solutions by the same moves. */
  public Config guideOf(Config config) {
    return cheapest(with(config, sampling.guides()));
  }

  /** With each of these techniques whose requirements it meets by then. */
  private Config with(Config config, List<Technique> wanted) {
    Config grown = config;
    for (Technique technique : wanted) {
      Config next = with(grown, technique);
      grown = allows(next) ? next : grown;
    }
    return grown;
  }

  /** A run's cuts by technique id, for the techniques of its config that cut. */
  public Map<String, Long> cuts(Config config, Run<?> run) {
    Map<String, Long> cuts = new LinkedHashMap<>();
    for (Switch entry : switchesOf(config)) {
      if (entry.cuts()) {
        cuts.put(entry.technique().id(), run.cutsBy(entry.technique()));
      }
    }
    return cuts;
  }

  /** The switches that a config has on. */
  public List<Switch> switchesOf(Config config) {
    return switches.stream()
        .filter(entry -> !config.isTuned() && config.has(entry.technique()))
        .toList();
  }

  /**
   * Reads a name or a mix, such as {@code blog}, {@code plain+memo}, {@code L12+no-exact-fit} or
   * {@code all+restarts=2}.
   */
  public Config config(String spelling) {
    String[] words = spelling.split("\\+", -1);
    Config base = Names.find("config", words[0], configs, Config::name);
    if (words.length == 1) {
      return base;
    }
    if (base.isTuned()) {
      throw new BadInputException(
          "config "
              + spelling
              + ": "
              + base.name()
              + " is another algorithm, without switches; start from all");
    }
    long on = base.switches();
    Map<Long, String> values = new HashMap<>(base.values());
    for (String word : Arrays.asList(words).subList(1, words.length)) {
      String[] parts = word.split("=", 2);
      boolean off =
          parts.length == 1
              && word.startsWith("no-")
              && switches.stream().noneMatch(entry -> entry.technique().id().equals(word));
      Switch entry = find(off ? word.substring("no-".length()) : parts[0]);
      long bit = entry.technique().bit();
      values.remove(bit);
      if (parts.length > 1) {
        int place = entry.values().indexOf(parts[1]);
        if (place < 0) {
          throw new BadInputException(
              "config "
                  + spelling
                  + ": "
                  + parts[0]
                  + (entry.values().isEmpty()
                      ? " has no values"
                      : " takes one of " + String.join(", ", entry.values())));
        }
        off = place == 0;
        if (!off && place < entry.values().size() - 1) {
          values.put(bit, parts[1]);
        }
      }
      on = off ? on & ~bit : on | bit;
    }
    Config mix = new Config(spelling, "", on, values);
    Optional<String> unmet = unmetRequirement(mix);
    if (unmet.isPresent()) {
      throw new BadInputException("config " + spelling + ": " + unmet.get());
    }
    return mix;
  }

  public Switch find(String id) {
    return Names.find("rule", id, switches, entry -> entry.technique().id());
  }

  /** The same, with these named configs before its last. */
  public Switchboard withConfigs(List<Config> more) {
    List<Config> all = new ArrayList<>(configs);
    all.addAll(all.size() - 1, more);
    return new Switchboard(switches, all, sampling);
  }

  /** Like {@link #config}, but also reads a range of named configs, such as {@code L01..L12}. */
  public List<Config> range(String spelling) {
    String[] ends = spelling.split("\\.\\.", 2);
    if (ends.length == 1) {
      return List.of(config(spelling));
    }
    int first = configs.indexOf(Names.find("config", ends[0], configs, Config::name));
    int last = configs.indexOf(Names.find("config", ends[1], configs, Config::name));
    if (first > last) {
      throw new BadInputException(
          "configs " + spelling + ": " + ends[1] + " comes before " + ends[0]);
    }
    return configs.subList(first, last + 1);
  }

  /** Every valid set of techniques, each spelled as a mix on {@code plain}. */
  public List<Config> combinations() {
    return LongStream.range(0, 1L << switches.size())
        .mapToObj(this::mix)
        .filter(this::allows)
        .toList();
  }

  /** The config with exactly these switches, spelled as a mix on {@code plain}. */
  public Config mix(long on) {
    return mix(on, Map.of());
  }

  private Config mix(long on, Map<Long, String> values) {
    Map<Long, String> kept = new HashMap<>(values);
    kept.keySet().removeIf(bit -> (on & bit) == 0);
    StringBuilder name = new StringBuilder("plain");
    for (Switch entry : switchesOf(new Config("", "", on))) {
      String value = kept.get(entry.technique().bit());
      name.append('+').append(entry.technique().id()).append(value == null ? "" : "=" + value);
    }
    return new Config(name.toString(), "", on, kept);
  }

  /** Whether each technique of the config has those that it requires. */
  public boolean allows(Config config) {
    return unmetRequirement(config).isEmpty();
  }

  /** What a technique of the config requires and lacks, in words. */
  public Optional<String> unmetRequirement(Config config) {
    for (Switch entry : switchesOf(config)) {
      for (Technique required : entry.requires()) {
        if (!config.has(required)) {
          return Optional.of(entry.technique().id() + " requires " + required.id());
        }
      }
    }
    return Optional.empty();
  }

  /**
   * Takes the techniques in the order of their enum, then the configs from weakest to strongest.
   */
  public static final class Builder {
    private final List<Switch> switches = new ArrayList<>();
    private final List<Config> configs =
        new ArrayList<>(List.of(new Config("plain", "No rule", 0)));

    private Sampling sampling = Sampling.FIRST_OR_BEST;

    private Builder() {}

    /** What an estimate may rely on. */
    public Builder sampled(Sampling how) {
      sampling = how;
      return this;
    }

    /** A technique that removes branches, and says so through {@link Search#cut}. */
    public Builder cut(Technique technique, String summary, Technique... requires) {
      return add(new Switch(technique, summary, true, List.of(requires), List.of()));
    }

    /** A technique that reorders the search or makes its nodes cheaper. */
    public Builder tweak(Technique technique, String summary, Technique... requires) {
      return valued(technique, summary, List.of(), requires);
    }

    /** The same for a program's switch, which may have values. */
    public Builder valued(
        Technique technique, String summary, List<String> values, Technique... requires) {
      return add(new Switch(technique, summary, false, List.of(requires), values));
    }

    private Builder add(Switch entry) {
      if (entry.technique().ordinal() != switches.size()) {
        throw new IllegalArgumentException(
            entry.technique().id() + " is not in the order of its enum");
      }
      switches.add(entry);
      return this;
    }

    /** A named config: the one before it, with these techniques added. */
    public Builder step(String name, String summary, Technique... added) {
      long on = configs.get(configs.size() - 1).switches();
      for (Technique technique : added) {
        on |= technique.bit();
      }
      configs.add(new Config(name, summary, on));
      return this;
    }

    /** Ends the list with {@code all}, for a program, which has no other algorithm to offer. */
    public Switchboard buildWithoutBest() {
      configs.add(
          new Config(
              "all",
              switches.isEmpty() ? "The program as it is" : "Every rule",
              (1L << switches.size()) - 1));
      return new Switchboard(switches, configs, sampling);
    }

    /**
     * Ends the list with {@code all}, which has every switch on, and {@code best}, which is the
     * same.
     */
    public Switchboard build() {
      return end("Every rule", 0);
    }

    /**
     * Ends the list with {@code all}, and a {@code best} for which {@link Search#isTuned} holds.
     */
    public Switchboard buildWithTuned(String summary) {
      return end(summary, Config.TUNED);
    }

    private Switchboard end(String summaryOfBest, long tuned) {
      long all = buildWithoutBest().config("all").switches();
      // The switches stay on, for a tuned solver that hands some instances to the switched search.
      configs.add(new Config("best", summaryOfBest, all | tuned));
      return new Switchboard(switches, configs, sampling);
    }
  }
}
