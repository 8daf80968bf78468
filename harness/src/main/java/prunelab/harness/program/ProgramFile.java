package prunelab.harness.program;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import prunelab.harness.toml.Keys;
import prunelab.search.Config;
import prunelab.search.Switchboard;
import prunelab.search.Technique;

/**
 * What a user has said about a program. The manual explains each key.
 *
 * @param name that of its file, without the extension
 * @param folder where its commands run
 * @param flags the text of each switch, in the switchboard's order
 * @param suffix that of the files that we write its cases to
 * @param path null if it comes from {@code --external}, and not from a file
 */
record ProgramFile(
    String name,
    Path folder,
    String command,
    @Nullable String build,
    Switchboard switchboard,
    List<Flag> flags,
    Reading reading,
    @Nullable String problem,
    @Nullable String generate,
    @Nullable Checker checker,
    @Nullable Finder size,
    String suffix,
    @Nullable RunFiles files,
    List<String> depends,
    @Nullable Path path) {

  static final String SWITCHES = "switches";
  private static final int MOST_SWITCHES = 62;
  private static final String NAME = "[\\p{L}\\d_][\\p{L}\\d_.-]*";
  private static final String USUAL_SUFFIX = ".in";

  /** A switch, and what stands for it in a command. */
  record Flag(String id, int ordinal, String on, String off) implements Technique {
    @Override
    public String name() {
      return id;
    }
  }

  /**
   * The one-line form: a command without switches. Beside a program file, it is read as that says.
   */
  static ProgramFile ofCommand(String name, String command, @Nullable ProgramFile host) {
    return new ProgramFile(
        name,
        Path.of("").toAbsolutePath(),
        command,
        null,
        Switchboard.builder().buildWithoutBest(),
        List.of(),
        host == null ? Reading.WHOLE_OUTPUT : host.reading.withoutCounters(),
        null,
        null,
        null,
        null,
        host == null ? USUAL_SUFFIX : host.suffix,
        null,
        List.of(),
        null);
  }

  static ProgramFile read(Path file) throws IOException {
    Keys keys =
        Keys.read(file)
            .only(
                "command",
                "build",
                "answer",
                "tolerance",
                "counters",
                SWITCHES,
                "configs",
                "ok-status",
                "problem",
                "generate",
                "check",
                "size",
                "suffix",
                "files",
                "depends");
    String command = keys.requiredText("command");
    String build = keys.text("build").orElse(null);
    List<Flag> flags = new ArrayList<>();
    Switchboard switchboard = switchboard(keys, flags);
    if (!flags.isEmpty()
        && !Template.has(command, SWITCHES)
        && (build == null || !Template.has(build, SWITCHES))) {
      throw keys.error(
          "command", "expected {switches} here or in build, or no switch could change anything");
    }
    boolean buildsProgram = build != null && Template.has(build, "program");
    if (!buildsProgram
        && (Template.has(command, "program") || (build != null && Template.has(build, SWITCHES)))) {
      throw keys.error(
          build == null ? "command" : "build", "expected a build that writes {program}");
    }
    if (keys.has("problem") && (keys.has("generate") || keys.has("size"))) {
      throw keys.error(
          "problem",
          "it brings its own cases and sizes, so expected no generate or size beside it");
    }
    String suffix = keys.text("suffix").orElse(USUAL_SUFFIX);
    if (!suffix.matches("(\\.\\w+)+")) {
      throw keys.error("suffix", "expected the end of a file's name, such as \".lp\"");
    }
    Path folder = requireNonNull(file.toAbsolutePath().normalize().getParent());
    for (String name : keys.words("depends")) {
      if (!Files.exists(folder.resolve(name)) && build == null) {
        throw keys.error("depends", "expected a file or a folder, found nothing at " + name);
      }
    }
    return new ProgramFile(
        String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.toml$", ""),
        folder,
        command,
        build,
        switchboard,
        flags,
        Reading.of(keys),
        keys.text("problem").orElse(null),
        keys.text("generate").orElse(null),
        keys.text("check").map(check -> new Checker(check, folder)).orElse(null),
        keys.has("size") ? Finder.of(keys, "size") : null,
        suffix,
        keys.has("files") ? RunFiles.of(keys.table("files")) : null,
        keys.words("depends"),
        file);
  }

  /** One of its commands, with a config's text for {@code {switches}}. */
  String withSwitches(String line, Config config) {
    return Template.withText(
        line,
        SWITCHES,
        flags.stream()
            .map(flag -> config.has(flag) ? flag.on : flag.off)
            .filter(text -> !text.isEmpty())
            .collect(joining(" ")));
  }

  private static Switchboard switchboard(Keys keys, List<Flag> flags) {
    Switchboard.Builder builder = Switchboard.builder();
    Keys switches = keys.table(SWITCHES);
    for (String id : switches.names()) {
      if (!id.matches(NAME) || flags.size() == MOST_SWITCHES) {
        throw switches.error(
            id,
            "expected at most "
                + MOST_SWITCHES
                + " switches, with names of letters, digits, '.', '-' and '_'");
      }
      Keys entry = switches.table(id).only("on", "off", "requires", "summary");
      Flag flag =
          new Flag(id, flags.size(), entry.text("on").orElse(""), entry.text("off").orElse(""));
      builder.tweak(
          flag,
          entry.text("summary").orElse(flag.on.isEmpty() ? "Without " + flag.off : flag.on),
          named(entry, "requires", flags));
      flags.add(flag);
    }
    Keys configs = keys.table("configs");
    for (String name : configs.names()) {
      if (!name.matches(NAME)
          || name.contains("..")
          || List.of("plain", "all", "best", "none").contains(name)) {
        throw configs.error(
            name,
            "expected a name of letters, digits, '.', '-' and '_', other than plain, all, best and none");
      }
      builder.set(name, String.join(", ", configs.words(name)), named(configs, name, flags));
    }
    Switchboard switchboard = builder.buildWithoutBest();
    for (Config config : switchboard.configs()) {
      switchboard
          .unmetRequirement(config)
          .ifPresent(
              unmet -> {
                throw configs.error(config.name(), unmet);
              });
    }
    return switchboard;
  }

  private static Technique[] named(Keys keys, String key, List<Flag> earlier) {
    return keys.words(key).stream()
        .map(
            id ->
                earlier.stream()
                    .filter(flag -> flag.id.equals(id))
                    .findFirst()
                    .orElseThrow(
                        () ->
                            keys.error(
                                key,
                                "expected the name of a switch that stands earlier in the file, found '"
                                    + id
                                    + "'")))
        .toArray(Technique[]::new);
  }
}
