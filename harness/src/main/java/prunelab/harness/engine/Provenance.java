package prunelab.harness.engine;

import static java.util.stream.Collectors.joining;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import prunelab.reports.folder.RunInfo;
import prunelab.reports.folder.View;

/** What a folder remembers about the program and the machine that filled it. */
public final class Provenance {
  private static final Path CPU_INFO = Path.of("/proc/cpuinfo");

  /** Arm kernels give no model name, only the maker's and the core's numbers. */
  private static final Pattern CPU_FIELD =
      Pattern.compile("(?:model name|(CPU implementer|CPU part))\\s*: (.*)");

  private Provenance() {}

  public static String version() {
    return Objects.requireNonNullElse(
        Provenance.class.getPackage().getImplementationVersion(), "unpackaged");
  }

  /** The record of a run that starts now, here. */
  static RunInfo of(Agenda agenda, Engine.Options options) throws IOException {
    RunInfo.Machine machine =
        new RunInfo.Machine(
            System.getProperty("java.vm.name") + " " + Runtime.version(),
            System.getProperty("os.name") + " " + System.getProperty("os.arch"),
            cpu(),
            Runtime.getRuntime().availableProcessors(),
            ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize());
    View view = options.view();
    return new RunInfo(
            RunInfo.FORMAT,
            version(),
            options.command(),
            Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
            machine,
            List.of(),
            agenda.withCode(agenda.plan()),
            options.shard(),
            view.baseline(),
            view.measure(),
            view.shift(),
            agenda.errata(),
            List.of())
        .withCounters(agenda.counters());
  }

  private static String cpu() throws IOException {
    if (!Files.isReadable(CPU_INFO)) {
      return System.getenv().getOrDefault("PROCESSOR_IDENTIFIER", "unknown");
    }
    return Files.readAllLines(CPU_INFO).stream()
        .map(CPU_FIELD::matcher)
        .filter(Matcher::matches)
        .map(field -> (field.group(1) == null ? "" : field.group(1) + " ") + field.group(2))
        .distinct()
        .collect(joining(", "));
  }
}
