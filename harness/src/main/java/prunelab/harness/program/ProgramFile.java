package prunelab.harness.program;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prunelab.harness.toml.Keys;

/**
 * What a user has said about a program. The manual explains each key.
 *
 * @param name that of its file, without the extension
 * @param folder where its commands run
 * @param generators the command of each family
 * @param suffix that of the files that we write its cases to
 * @param path null if it comes from {@code --external}, and not from a file
 */
record ProgramFile(
    String name,
    Path folder,
    String command,
    @Nullable String build,
    Switches switches,
    String trace,
    Reading reading,
    @Nullable String problem,
    Map<String, String> generators,
    @Nullable String validate,
    @Nullable Checker checker,
    @Nullable Finder size,
    String suffix,
    @Nullable RunFiles files,
    List<String> depends,
    @Nullable Path path) {

  static final String ONLY_FAMILY = "generated";
  private static final String SWITCHES = Switches.KEY;
  private static final String USUAL_SUFFIX = ".in";

  /**
   * The one-line form: a command without switches. Beside a program file, it is read as that says.
   */
  static ProgramFile ofCommand(String name, String command, @Nullable ProgramFile host) {
    return new ProgramFile(
        name,
        Path.of("").toAbsolutePath(),
        command,
        null,
        Switches.NONE,
        "",
        host == null ? Reading.WHOLE_OUTPUT : host.reading.withoutCounters(),
        null,
        Map.of(),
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
                "depends",
                "goal",
                "finished",
                "validate",
                "trace");
    String command = keys.requiredText("command");
    String build = keys.text("build").orElse(null);
    Switches switches = Switches.of(keys);
    if ((!switches.flags().isEmpty() || keys.has("trace"))
        && !Template.has(command, SWITCHES)
        && (build == null || !Template.has(build, SWITCHES))) {
      throw keys.error(
          "command",
          "expected {switches} here or in build, or no switch and no trace could change anything");
    }
    boolean buildsProgram = build != null && Template.has(build, "program");
    if (!buildsProgram
        && (Template.has(command, "program") || (build != null && Template.has(build, SWITCHES)))) {
      throw keys.error(
          build == null ? "command" : "build", "expected a build that writes {program}");
    }
    if (keys.has("problem") && (keys.has("generate") || keys.has("size") || keys.has("goal"))) {
      throw keys.error(
          "problem",
          "it brings its own cases, sizes and goal, so expected no generate, size or goal beside it");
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
        switches,
        keys.text("trace").orElse(""),
        Reading.of(keys),
        keys.text("problem").orElse(null),
        generators(keys),
        keys.text("validate").orElse(null),
        keys.text("check").map(check -> new Checker(check, folder)).orElse(null),
        keys.has("size") ? Finder.of(keys, "size") : null,
        suffix,
        keys.has("files") ? RunFiles.of(keys.table("files")) : null,
        keys.words("depends"),
        file);
  }

  /** The same program with its trace on, and another command around its own. */
  ProgramFile traced(UnaryOperator<String> around) {
    UnaryOperator<String> on =
        line -> Template.withText(line, SWITCHES, "{" + SWITCHES + "} " + trace);
    return new ProgramFile(
        name,
        folder,
        around.apply(on.apply(command)),
        build == null ? null : on.apply(build),
        switches,
        trace,
        reading,
        problem,
        generators,
        validate,
        checker,
        size,
        suffix,
        files,
        depends,
        path);
  }

  /** Its commands that make and check cases. */
  String generating() {
    return Stream.concat(generators.values().stream(), Stream.ofNullable(validate))
        .collect(joining("\n"));
  }

  private static Map<String, String> generators(Keys keys) {
    if (keys.ifIs(String.class, "generate").isPresent()) {
      return Map.of(ONLY_FAMILY, keys.requiredText("generate"));
    }
    Keys table = keys.table("generate");
    Map<String, String> generators = new LinkedHashMap<>();
    for (String family : table.names()) {
      if (!family.matches(Switches.NAME)) {
        throw table.error(family, "expected a name of letters, digits, '.', '-' and '_'");
      }
      generators.put(family, table.requiredText(family));
    }
    return generators;
  }
}
