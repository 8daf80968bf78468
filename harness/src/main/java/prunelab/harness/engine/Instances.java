package prunelab.harness.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import prunelab.harness.backend.Digests;
import prunelab.harness.backend.Source;
import prunelab.harness.runner.Case;
import prunelab.harness.runner.Stamp;
import prunelab.harness.runner.UserFiles;
import prunelab.input.BadInputException;
import prunelab.reports.folder.Numbering;
import prunelab.reports.folder.Origin;
import prunelab.reports.folder.Suite;

/**
 * The instances of a suite, in a fixed order. Generated ones are made on demand, so they cost no
 * memory.
 */
public final class Instances {
  /** A case, its place in the suite from 0, and where it came from. */
  public record Instance(int index, Origin origin, Case input) {}

  /** A run of instances whose names differ only in the number after {@code #}. */
  private record Stretch(
      String name, String family, String params, @Nullable Long seed, IntFunction<Case> byNumber) {}

  /** Trying every size of a wide range of large instances would take minutes. */
  private static final int MOST_BYTES_TRIED = 2 << 20;

  final List<Suite.Batch> batches;
  final List<Suite.Input> inputs = new ArrayList<>();
  private final TreeMap<Integer, Stretch> byStart = new TreeMap<>();
  private final Set<String> names = new HashSet<>();
  private int count;

  /** Draws so many in all, where they are a sample. */
  private @Nullable IntFunction<List<Suite.Batch>> sampler;

  private Numbering numbering = new Numbering(List.of(), List.of());

  private Instances(List<Suite.Batch> batches) {
    this.batches = batches;
  }

  /**
   * Throws {@link BadInputException} now for faults that would otherwise show in the middle of a
   * run.
   */
  public static Instances of(Source source, List<Suite.Batch> batches, List<Path> files)
      throws IOException {
    // Trying sizes takes time, so too many instances are refused before that.
    requireAtMostMaxRuns(
        batches.stream().mapToDouble(batch -> (double) batch.count() * batch.sizes().size()).sum());
    Instances instances = new Instances(batches);
    batches.forEach(batch -> instances.addGenerated(source, batch));
    for (Path given : files) {
      for (Path file : UserFiles.tests(given)) {
        instances.addFile(
            source,
            file,
            (file.equals(given) ? file : requireNonNullElse(file.getParent(), given)).toString());
      }
    }
    instances.numbering = new Numbering(batches, instances.inputs);
    return instances;
  }

  /** At least so many, of a sample that can grow. */
  public static Instances sampled(Source source, IntFunction<List<Suite.Batch>> sampler, int amount)
      throws IOException {
    Instances instances = of(source, sampler.apply(amount), List.of());
    instances.sampler = sampler;
    return instances;
  }

  /**
   * What a round enlarges, in a suite of this kind: the instances of a sample, or else those of
   * each size.
   */
  int amountIn(List<Suite.Batch> some) {
    return sampler != null
        ? some.size()
        : some.stream().mapToInt(Suite.Batch::count).max().orElse(0);
  }

  Instances grownTo(Source source, int amount) throws IOException {
    if (amount <= amountIn(batches) || batches.isEmpty()) {
      return this;
    }
    return sampler != null
        ? sampled(source, sampler, amount)
        : of(
            source,
            batches.stream()
                .map(
                    batch ->
                        new Suite.Batch(
                            batch.family(), batch.params(), batch.sizes(), amount, batch.seed()))
                .toList(),
            List.of());
  }

  /** Whether more of them would be other cases. */
  boolean vary(Source source) {
    return sampler != null
        || batches.stream()
            .anyMatch(
                batch ->
                    IntStream.rangeClosed(1, 4)
                            .mapToObj(source.generated(batch, Collections.max(batch.sizes())))
                            .distinct()
                            .count()
                        > 1);
  }

  /** The whole file is read, so that a fault in its last line also shows before the first run. */
  private void addFile(Source source, Path file, String family) throws IOException {
    List<Case> cases = source.read(file);
    MessageDigest digest = DigestUtils.getSha256Digest();
    cases.forEach(input -> digest.update(input.text().getBytes(UTF_8)));
    add(
        new Stretch(file.toString(), family, "", null, number -> cases.get(number - 1)),
        cases.size());
    Stamp answer = cases.get(0).answerFile();
    inputs.add(
        new Suite.Input(
            file.toString(),
            cases.size(),
            HexFormat.of().formatHex(digest.digest()),
            answer == null ? "" : Digests.ofFile(answer.file()),
            source.sizesFilesInBytes()));
  }

  /** Those of all instances, in order. */
  public Stream<String> names() {
    return numbering.names();
  }

  /** It is -1 for a name that none has. */
  int indexOf(String name) {
    return numbering.indexOf(name);
  }

  boolean hasAnswerFiles() {
    return inputs.stream().anyMatch(input -> !input.answer().isEmpty());
  }

  /** That of its first generated instances, or else 1. */
  public long seed() {
    return batches.isEmpty() ? 1 : batches.get(0).seed();
  }

  public int count() {
    return count;
  }

  public Instance get(int index) {
    Map.Entry<Integer, Stretch> entry = requireNonNull(byStart.floorEntry(index));
    Stretch stretch = entry.getValue();
    int number = index - entry.getKey() + 1;
    Case input = stretch.byNumber.apply(number).named(stretch.name + "#" + number);
    return new Instance(
        index,
        new Origin(
            input.name(),
            stretch.family,
            input.size(),
            stretch.params,
            stretch.seed,
            "c" + Digests.of(input.text())),
        input);
  }

  private void addGenerated(Source source, Suite.Batch batch) {
    // The largest size is the likeliest to break a limit, so it is always tried.
    int largest = Collections.max(batch.sizes());
    long bytesTried = 0;
    for (int size : batch.sizes()) {
      IntFunction<Case> byNumber = source.generated(batch, size);
      if (bytesTried < MOST_BYTES_TRIED || size == largest) {
        // Parameters that do not suit the size or the options fail now, before any row is written.
        Case first = byNumber.apply(1);
        source.validate(first);
        bytesTried += first.text().length();
      }
      add(
          new Stretch(batch.name(size), batch.family(), batch.paramsText(), batch.seed(), byNumber),
          batch.count());
    }
  }

  private void add(Stretch stretch, int instances) {
    if (!names.add(stretch.name)) {
      throw new BadInputException("the instances " + stretch.name + " are asked for twice");
    }
    requireAtMostMaxRuns((double) count + instances);
    byStart.put(count, stretch);
    count += instances;
  }

  private static void requireAtMostMaxRuns(double instances) {
    if (instances > Experiment.MAX_RUNS) {
      throw new BadInputException(
          "expected at most " + Experiment.MAX_RUNS + " instances in a sweep");
    }
  }
}
