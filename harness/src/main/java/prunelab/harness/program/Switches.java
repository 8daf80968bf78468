package prunelab.harness.program;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import prunelab.harness.toml.Keys;
import prunelab.search.Config;
import prunelab.search.Switchboard;
import prunelab.search.Technique;

/** A program's switches and configs, and the text that each config puts into its commands. */
record Switches(Switchboard board, List<Flag> flags) {
  static final String KEY = "switches";
  static final String NAME = "[\\p{L}\\d_][\\p{L}\\d_.-]*";
  static final Switches NONE = new Switches(Switchboard.builder().buildWithoutBest(), List.of());
  private static final int MOST = 62;

  /**
   * A switch, and what stands for it in a command. With values, both texts have a {@code {}} for
   * the value.
   */
  record Flag(String id, int ordinal, String on, String off) implements Technique {
    @Override
    public String name() {
      return id;
    }
  }

  static Switches of(Keys file) throws IOException {
    Switchboard.Builder builder = Switchboard.builder();
    List<Flag> flags = new ArrayList<>();
    Keys switches = file.table(KEY);
    for (String id : switches.names()) {
      if (!id.matches(NAME) || flags.size() == MOST) {
        throw switches.error(
            id,
            "expected at most "
                + MOST
                + " switches, with names of letters, digits, '.', '-' and '_'");
      }
      Keys entry = switches.table(id).only("on", "off", "text", "values", "requires", "summary");
      List<String> values = valuesOf(entry);
      String text = entry.text("text").orElse("");
      Flag flag =
          new Flag(id, flags.size(), entry.text("on").orElse(text), entry.text("off").orElse(text));
      String summary =
          !values.isEmpty()
              ? text + " with " + String.join(", ", values)
              : flag.on.isEmpty() ? "Without " + flag.off : flag.on;
      builder.valued(flag, entry.text("summary").orElse(summary), values, required(entry, flags));
      flags.add(flag);
    }
    Switchboard bare = builder.buildWithoutBest();
    Keys configs = file.table("configs");
    List<Config> named = new ArrayList<>();
    for (String name : configs.names()) {
      if (!name.matches(NAME)
          || name.contains("..")
          || List.of("plain", "all", "best", "none").contains(name)) {
        throw configs.error(
            name,
            "expected a name of letters, digits, '.', '-' and '_', other than plain, all, best and none");
      }
      List<String> words = configs.words(name);
      Config mix =
          configs.within(
              name,
              () -> bare.config(words.stream().map("+"::concat).collect(joining("", "plain", ""))));
      named.add(mix.named(name, String.join(", ", words)));
    }
    return new Switches(bare.withConfigs(named), flags);
  }

  /** One of the program's commands, with a config's text for {@code {switches}}. */
  String fill(String line, Config config) {
    return Template.withText(
        line,
        KEY,
        flags.stream()
            .map(
                flag -> {
                  Switchboard.Switch entry = board.switches().get(flag.ordinal);
                  return !entry.values().isEmpty()
                      ? flag.on.replace("{}", entry.valueIn(config))
                      : config.has(flag) ? flag.on : flag.off;
                })
            .filter(text -> !text.isEmpty())
            .collect(joining(" ")));
  }

  private static List<String> valuesOf(Keys entry) {
    List<String> values = entry.words("values");
    if (!entry.has("values") && !entry.has("text")) {
      return values;
    }
    if (values.size() < 2
        || Set.copyOf(values).size() < values.size()
        || values.stream().anyMatch(value -> !value.matches("[^\\s+,]+") || value.contains(".."))) {
      throw entry.error(
          "values", "expected two or more different values, without spaces, '+', ',' or '..'");
    } else if (!entry.text("text").orElse("").contains("{}")
        || entry.has("on")
        || entry.has("off")) {
      throw entry.error(
          "text",
          "expected a text with {} for the value, such as \"--depth={}\", and no on or off");
    }
    return values;
  }

  private static Technique[] required(Keys entry, List<Flag> earlier) {
    return entry.words("requires").stream()
        .map(
            id ->
                earlier.stream()
                    .filter(flag -> flag.id.equals(id))
                    .findFirst()
                    .orElseThrow(
                        () ->
                            entry.error(
                                "requires",
                                "expected the name of a switch that stands earlier in the file, found '"
                                    + id
                                    + "'")))
        .toArray(Technique[]::new);
  }
}
