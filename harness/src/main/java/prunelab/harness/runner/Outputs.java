package prunelab.harness.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import prunelab.reports.folder.Cost;
import prunelab.reports.folder.Status;

/**
 * What programs have printed, a file for each run in the sweep's folder. A run that is asked for
 * again, as after a corrected pattern, is read from there.
 */
public final class Outputs {
  public static final String FOLDER = "outputs";

  /** Of each stream of a run. Only the end of a longer one is kept, and it cannot be read again. */
  private static final int MOST_CHARACTERS = 1 << 18;

  /** For one command, with each file as a whole block of a disk. */
  private static final long MOST_BYTES = 1L << 30;

  private static final int BLOCK_BYTES = 4096;
  private static final int LONGEST_NAME = 80;
  private static final String DIVIDER = "\n--- standard error ---\n";
  private static final Pattern HEADING =
      Pattern.compile(
          "# run (\\w+), (\\S+) with status (\\d+), wall_ms (\\S+), cpu_ms (\\S+), peak_bytes (\\S+), (\\d+) \\+ (\\d+) characters, under (.*)\n");

  private final Path directory;
  private final AtomicLong bytes = new AtomicLong();
  private final Set<Path> written = ConcurrentHashMap.newKeySet();
  private final AtomicLong reused = new AtomicLong();

  /** The directory is ours to write. */
  public Outputs(Path directory) {
    this.directory = directory;
  }

  /** How many runs were read from what an earlier command had kept. */
  public long reused() {
    return reused.get();
  }

  /** Deletes what a config has printed, for it to run anew. */
  public void forget(String config) {
    FileUtils.deleteQuietly(directory.resolve(safe(config)).toFile());
  }

  public void forgetAll() {
    FileUtils.deleteQuietly(directory.toFile());
  }

  /**
   * The place of one run.
   *
   * @param key a digest of the command and the case
   * @param limits in words; a stopped run stands only under the same
   */
  public Slot slot(String config, Case input, int repeat, String key, String limits) {
    return new Slot(
        directory
            .resolve(safe(config))
            .resolve(safe(input.name()) + "-" + repeat + "-" + key.substring(0, 6) + ".txt"),
        key,
        limits);
  }

  private static String safe(String name) {
    String safe = name.replaceAll("[^\\w+-]+", "_");
    return safe.substring(Math.max(0, safe.length() - LONGEST_NAME));
  }

  /** The file of one run. */
  public final class Slot {
    private final Path file;
    private final String key;
    private final String limits;

    private Slot(Path file, String key, String limits) {
      this.file = file;
      this.key = key;
      this.limits = limits;
    }

    /** Empty unless this very run is kept whole. */
    public Optional<Exit> kept() {
      try {
        String text = Files.exists(file) ? new String(Files.readAllBytes(file), UTF_8) : "";
        Matcher heading = HEADING.matcher(text);
        if (!heading.lookingAt() || !heading.group(1).equals(key)) {
          return Optional.empty();
        }
        Status status = Status.valueOf(heading.group(2));
        int outputEnd = heading.end() + Integer.parseInt(heading.group(7));
        if (text.length() != outputEnd + DIVIDER.length() + Integer.parseInt(heading.group(8))
            || (status != Status.SOLVED && !heading.group(9).equals(limits))) {
          return Optional.empty();
        }
        Cost cost =
            new Cost(
                Double.parseDouble(heading.group(4)),
                heading.group(5).equals("null") ? null : Double.valueOf(heading.group(5)),
                null,
                heading.group(6).equals("null")
                    ? Map.of()
                    : Map.of(Cost.PEAK_BYTES, Long.valueOf(heading.group(6))));
        return Optional.of(
            new Exit(
                status,
                Integer.parseInt(heading.group(3)),
                text.substring(heading.end(), outputEnd),
                text.substring(outputEnd + DIVIDER.length()),
                cost));
      } catch (IllegalArgumentException edited) {
        return Optional.empty();
      } catch (IOException failure) {
        throw new UncheckedIOException(failure);
      }
    }

    /** Notes that the kept run has stood in for a new one. */
    public void reused() {
      if (!written.contains(file)) {
        reused.incrementAndGet();
      }
    }

    public void keep(Exit exit) {
      Cost cost = exit.cost();
      String text =
          "# run "
              + key
              + ", "
              + exit.status()
              + " with status "
              + exit.exitStatus()
              + ", wall_ms "
              + cost.wallMs()
              + ", cpu_ms "
              + cost.cpuMs()
              + ", peak_bytes "
              + cost.counters().get(Cost.PEAK_BYTES)
              + ", "
              + exit.output().length()
              + " + "
              + exit.errors().length()
              + " characters, under "
              + limits
              + "\n"
              + end(exit.output())
              + DIVIDER
              + end(exit.errors());
      try {
        if (bytes.addAndGet(text.length() + BLOCK_BYTES) <= MOST_BYTES) {
          Files.createDirectories(requireNonNull(file.getParent()));
          Files.write(file, text.getBytes(UTF_8));
          written.add(file);
        }
      } catch (IOException failure) {
        throw new UncheckedIOException(failure);
      }
    }

    private String end(String text) {
      return text.substring(Math.max(0, text.length() - MOST_CHARACTERS));
    }
  }
}
