package prunelab.harness.sweep;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import prunelab.generators.Family;
import prunelab.generators.Generator;
import prunelab.harness.worker.Subject;
import prunelab.input.BadInputException;
import prunelab.input.Cases;
import prunelab.input.Settings;
import prunelab.input.Tokens;
import prunelab.reports.folder.Origin;
import prunelab.reports.folder.Suite;
import prunelab.search.Problem;

/**
 * The instances of a suite, in a fixed order. Generated ones are made on demand, so they cost no
 * memory.
 */
public final class Instances {
  /** An instance, as the text of one case. */
  public record Instance(Origin origin, String text) {}

  /** A run of instances whose names differ only in the number after {@code #}. */
  private record Stretch(int count, IntFunction<Instance> byNumber) {}

  /** Trying every size of a wide range of large instances would take minutes. */
  private static final int MOST_BYTES_TRIED = 2 << 20;

  final List<Suite.Batch> batches;
  final List<Suite.Input> inputs = new ArrayList<>();
  private final TreeMap<Integer, Stretch> byStart = new TreeMap<>();
  private final Set<String> prefixes = new HashSet<>();
  private int count;

  /**
   * Throws {@link BadInputException} now for faults that would otherwise show in the middle of a
   * run.
   */
  public Instances(Subject subject, List<Suite.Batch> batches, List<Path> files)
      throws IOException {
    this.batches = batches;
    // Trying sizes takes time, so too many instances are refused before that.
    requireAtMostMaxRuns(
        batches.stream().mapToDouble(batch -> (double) batch.count() * batch.sizes().size()).sum());
    for (Suite.Batch batch : batches) {
      addGenerated(subject.generator(), subject, batch);
    }
    for (Path file : files) {
      inputs.add(addFile(subject.problem(), file));
    }
  }

  public int count() {
    return count;
  }

  public Instance get(int index) {
    Map.Entry<Integer, Stretch> entry = requireNonNull(byStart.floorEntry(index));
    return entry.getValue().byNumber.apply(index - entry.getKey() + 1);
  }

  private <I> void addGenerated(Generator<I> generator, Subject subject, Suite.Batch batch) {
    Problem<I, ?> format = generator.problem();
    Family<I> family = generator.family(batch.family());
    Settings settings = family.settings(batch.params());
    String params = batch.paramsText();
    batch.sizes().forEach(family::requireSize);
    // The largest size is the likeliest to break a limit, so it is always tried.
    int largest = Collections.max(batch.sizes());
    long bytesTried = 0;
    for (int size : batch.sizes()) {
      String prefix = batch.name(size);
      IntFunction<Instance> byNumber =
          number ->
              new Instance(
                  new Origin(prefix + "#" + number, family.name(), size, params, batch.seed()),
                  format.write(family.instance(size, settings, batch.seed(), number)));
      if (bytesTried < MOST_BYTES_TRIED || size == largest) {
        // Parameters that do not suit the size or the options fail now, before any row is written.
        String text = byNumber.apply(1).text;
        subject.problem().parse(text);
        bytesTried += text.length();
      }
      add(prefix, new Stretch(batch.count(), byNumber));
    }
  }

  /** Reads a whole judge file, so that a fault in its last line also shows before the first run. */
  private <I> Suite.Input addFile(Problem<I, ?> problem, Path file) throws IOException {
    List<Instance> cases = new ArrayList<>();
    MessageDigest digest = sha256();
    try (InputStream in = Files.newInputStream(file)) {
      Cases<I> reader = new Cases<>(problem, new Tokens(file.toString(), in));
      for (I instance = reader.next(); instance != null; instance = reader.next()) {
        String text = problem.write(instance);
        digest.update(text.getBytes(UTF_8));
        cases.add(
            new Instance(
                new Origin(
                    file + "#" + (cases.size() + 1),
                    file.toString(),
                    problem.size(instance),
                    "",
                    null),
                text));
      }
    }
    if (cases.isEmpty()) {
      throw new BadInputException(file + ", line 1: expected a case, found none");
    }
    add(file.toString(), new Stretch(cases.size(), number -> cases.get(number - 1)));
    return new Suite.Input(
        file.toString(), cases.size(), HexFormat.of().formatHex(digest.digest()));
  }

  private void add(String prefix, Stretch stretch) {
    if (!prefixes.add(prefix)) {
      throw new BadInputException("the instances " + prefix + " are asked for twice");
    }
    requireAtMostMaxRuns((double) count + stretch.count);
    byStart.put(count, stretch);
    count += stretch.count;
  }

  private static void requireAtMostMaxRuns(double instances) {
    if (instances > Experiment.MAX_RUNS) {
      throw new BadInputException(
          "expected at most " + Experiment.MAX_RUNS + " instances in a sweep");
    }
  }

  private static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException impossible) {
      throw new AssertionError(impossible);
    }
  }
}
