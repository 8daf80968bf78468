package prunelab.harness.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import org.apache.commons.io.input.BOMInputStream;
import prunelab.generators.Dice;
import prunelab.generators.Family;
import prunelab.generators.Generator;
import prunelab.generators.JudgeLimits;
import prunelab.harness.backend.Digests;
import prunelab.harness.backend.KeptCases;
import prunelab.harness.backend.Source;
import prunelab.harness.process.PrintedText;
import prunelab.harness.runner.Case;
import prunelab.harness.runner.Stamp;
import prunelab.harness.runner.UserFiles;
import prunelab.input.BadInputException;
import prunelab.reports.folder.Suite;
import prunelab.search.Goal;

/** The cases of a program that borrows no problem: whole files, and what its generator prints. */
final class ProgramSource implements Source {

  private static final int USUAL_COUNT = 10;
  private static final Duration USUAL_LIMIT = Duration.ofSeconds(10);
  private static final int LARGEST_SIZE = 1_000_000_000;

  /** The cases of one seed are numbered on from here, so those of two seeds never overlap. */
  private static final long CASES_A_SEED = 1_000_000;

  private static final int BYTES_SEARCHED_FOR_SIZE = 1 << 20;

  private final ProgramFile file;

  private final KeptCases kept = new KeptCases();
  private final Set<String> triedTwice = ConcurrentHashMap.newKeySet();

  /** Its generator may be among what its build makes. */
  private final Runnable build;

  ProgramSource(ProgramFile file, Runnable build) {
    this.file = file;
    this.build = build;
  }

  @Override
  public String problem() {
    return file.name();
  }

  @Override
  public Map<String, BigDecimal> options() {
    return Map.of();
  }

  @Override
  public Goal goal() {
    return switch (file.reading().goal()) {
      case "min" -> Goal.LEAST;
      case "max" -> Goal.MOST;
      default -> Goal.NONE;
    };
  }

  @Override
  public List<Family<String>> families() {
    return file.generators().entrySet().stream()
        .map(
            family ->
                new Family<String>(
                    family.getKey(),
                    family.getValue(),
                    1,
                    LARGEST_SIZE,
                    List.of(),
                    (size, params, dice) ->
                        print(line(family.getKey(), size, dice.between(1, LARGEST_SIZE)))))
        .toList();
  }

  @Override
  public List<String> usualFamilies() {
    return List.copyOf(file.generators().keySet());
  }

  @Override
  public Generator.Defaults defaults() {
    String generate = String.join("\n", file.generators().values());
    return new Generator.Defaults(
        List.of(),
        Template.has(generate, "size") ? List.of() : List.of(1),
        Template.has(generate, "seed") ? USUAL_COUNT : 1,
        USUAL_LIMIT);
  }

  @Override
  public JudgeLimits<Case> judgeLimits() {
    return JudgeLimits.none();
  }

  @Override
  public IntFunction<Case> generated(Suite.Batch batch, int size) {
    return number -> {
      String line = line(batch.family(), size, (batch.seed() - 1) * CASES_A_SEED + number);
      return kept.get(
          size + " " + line,
          () -> {
            String text = print(line);
            if (triedTwice.add(batch.family()) && !text.equals(print(line))) {
              throw new BadInputException(
                  "generate printed two different cases for one seed; it must take all of its randomness from {seed}\n  The command was: "
                      + line);
            }
            return new Case(text, size);
          });
    };
  }

  @Override
  public void validate(Case input) {}

  /** The file is not held in memory: its case has a digest for text. */
  @Override
  public List<Case> read(Path input) throws IOException {
    Path answer = UserFiles.answerOf(input).orElse(null);
    Stamp stamp = Stamp.of(input);
    return List.of(
        new Case(
            Digests.ofFile(input),
            sizeOf(input),
            stamp,
            answer == null ? null : Stamp.of(answer),
            ""));
  }

  @Override
  public boolean sizesFilesInBytes() {
    return file.size() == null;
  }

  @Override
  public String suffix() {
    return file.suffix();
  }

  @Override
  public byte[] file(Case input) throws IOException {
    Stamp original = input.file();
    return original == null ? PrintedText.bytes(input.text()) : Files.readAllBytes(original.file());
  }

  @Override
  public Optional<Case> sample(String family, int size, Dice dice) {
    return Optional.of(new Case(print(line(family, size, dice.between(1, LARGEST_SIZE))), size));
  }

  /** Nothing is known of the format, so a variation is a fresh case of about the same size. */
  @Override
  public Optional<Case> mutate(Case input, int maxSize, Dice dice) {
    return sample(
        usualFamilies().get(dice.between(0, file.generators().size() - 1)),
        Math.max(1, Math.min(maxSize, input.size() + dice.between(-2, 1))),
        dice);
  }

  private String line(String family, int size, long seed) {
    return Template.withText(
        Template.withText(
            requireNonNull(file.generators().get(family)), "size", Integer.toString(size)),
        "seed",
        Long.toString(seed));
  }

  private String print(String line) {
    build.run();
    String text = Tools.require("generate", line, file.folder());
    if (text.isEmpty()) {
      throw new BadInputException("generate printed nothing\n  The command was: " + line);
    }
    return text;
  }

  /** Without a pattern, it is the file's length in bytes. */
  private int sizeOf(Path input) throws IOException {
    Finder pattern = file.size();
    if (pattern == null) {
      return (int) Math.min(Integer.MAX_VALUE, Files.size(input));
    }
    try (InputStream in = BOMInputStream.builder().setPath(input).get()) {
      return pattern
          .first(new String(in.readNBytes(BYTES_SEARCHED_FOR_SIZE), UTF_8))
          .map(Finder.Match::group)
          .filter(digits -> digits.matches("\\d{1,9}"))
          .map(Integer::valueOf)
          .orElseThrow(
              () ->
                  new BadInputException(
                      input
                          + ": the pattern of size, '"
                          + pattern
                          + "', matches no whole number"
                          + (input.toString().matches(".*\\.(gz|xz|bz2|lzma|zst|zip|7z)")
                              ? ", as the file is compressed; unpack it, or leave size out"
                              : "")));
    }
  }
}
