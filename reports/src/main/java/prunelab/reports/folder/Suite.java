package prunelab.reports.folder;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Configs of one problem, crossed with instances, under one set of limits.
 *
 * @param options the problem's options that the user gave
 * @param configs in the order in which reports show them
 * @param batches the generated instances
 * @param inputs the user's judge files
 * @param rules the techniques that its configs have, in words
 * @param tolerance how far the numbers of two equal answers may differ; null for the usual
 * @param higherIsBetter the counters that are no cost, such as nodes a second
 * @param goal {@code min} or {@code max} where a stopped run keeps its best answer; else empty
 * @param seeded whether each repeat has a seed of its own
 */
public record Suite(
    String name,
    String problem,
    Map<String, BigDecimal> options,
    List<Config> configs,
    List<Batch> batches,
    List<Input> inputs,
    Method method,
    @JsonSetter(nulls = Nulls.AS_EMPTY) List<Rule> rules,
    @JsonSetter(nulls = Nulls.SET) @Nullable Double tolerance,
    @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> higherIsBetter,
    @JsonSetter(nulls = Nulls.AS_EMPTY) String goal,
    @JsonSetter(nulls = Nulls.AS_EMPTY) boolean seeded) {
  public Suite {
    options = canonical(options);
  }

  /** Equal numbers get one spelling, or 4.260 would make other instances than 4.26 does. */
  private static Map<String, BigDecimal> canonical(Map<String, BigDecimal> numbers) {
    Map<String, BigDecimal> spelled = new TreeMap<>(numbers);
    spelled.replaceAll(
        (name, number) -> new BigDecimal(number.stripTrailingZeros().toPlainString()));
    return Collections.unmodifiableMap(spelled);
  }

  public Optional<Config> config(String name) {
    return configs.stream().filter(config -> config.name().equals(name)).findFirst();
  }

  Suite withConfigs(List<Config> others) {
    return new Suite(
        name,
        problem,
        options,
        others,
        batches,
        inputs,
        method,
        rules,
        tolerance,
        higherIsBetter,
        goal,
        seeded);
  }

  /**
   * A config as the run knew it.
   *
   * @param sameAs an earlier config of the suite that is the very same search, if there is one
   * @param command the shell command of a user's program; null for our own configs
   * @param code a digest of each part of the code that made its rows; empty in format 1
   * @param round from 0; configs took turns with each other only if they joined the folder in the
   *     same round
   * @param values that of each switch with values
   */
  public record Config(
      String name,
      String summary,
      List<String> techniques,
      @JsonSetter(nulls = Nulls.SET) @Nullable String sameAs,
      @JsonSetter(nulls = Nulls.SET) @Nullable String command,
      @JsonSetter(nulls = Nulls.AS_EMPTY) Map<String, String> code,
      @JsonSetter(nulls = Nulls.AS_EMPTY) int round,
      @JsonSetter(nulls = Nulls.AS_EMPTY) Map<String, String> values) {
    /** The part of a program's code that only reads its output, which needs no new run. */
    public static final String READING = "how the output is read and checked";

    /** The part that a build wrote, which may differ from one kind of processor to the next. */
    public static final String BUILT = "what the build wrote";

    Config withCode(Map<String, String> digests) {
      return new Config(name, summary, techniques, sameAs, command, digests, round, values);
    }

    Config inRound(int number) {
      return new Config(name, summary, techniques, sameAs, command, code, number, values);
    }
  }

  /**
   * For each size, {@code count} instances of a family with all of its parameters fixed.
   *
   * @param grade from 1, the grade of difficulty that they were chosen for; 0 if they were not
   *     chosen
   */
  public record Batch(
      String family,
      Map<String, BigDecimal> params,
      List<Integer> sizes,
      int count,
      long seed,
      @JsonSetter(nulls = Nulls.AS_EMPTY) int grade) {
    public Batch {
      params = canonical(params);
    }

    public Batch(
        String family, Map<String, BigDecimal> params, List<Integer> sizes, int count, long seed) {
      this(family, params, sizes, count, seed, 0);
    }

    /** The parameters as a row spells them. */
    public String paramsText() {
      return params.entrySet().stream().map(Object::toString).collect(joining(";"));
    }

    /** What the names of the instances of a size have before the {@code #}. */
    public String name(int size) {
      return family + "/" + size + (params.isEmpty() ? "" : "/" + paramsText()) + "/seed=" + seed;
    }
  }

  /**
   * A judge file, as the user named it, with the number of its cases and their SHA-256.
   *
   * @param answer a digest of its answer file; empty without one
   * @param sizeIsBytes whether nothing told its size, so that its length stands in
   */
  public record Input(
      String file,
      int cases,
      String sha256,
      @JsonSetter(nulls = Nulls.AS_EMPTY) String answer,
      @JsonSetter(nulls = Nulls.AS_EMPTY) boolean sizeIsBytes) {}

  /**
   * How each run is limited and measured. A null limit is no limit.
   *
   * @param nodesOnly whether workers were shared and cold, so that times mean little
   */
  public record Method(
      @JsonSetter(nulls = Nulls.SET) @Nullable Double timeLimitMs,
      @JsonSetter(nulls = Nulls.SET) @Nullable Long nodeLimit,
      long memoryLimitBytes,
      int repeats,
      boolean nodesOnly) {
    public Method {
      if (timeLimitMs != null && (timeLimitMs < 0 || timeLimitMs > RowParser.LONGEST_MS)) {
        throw new IllegalArgumentException("there is no time limit of " + timeLimitMs + " ms");
      }
    }
  }
}
