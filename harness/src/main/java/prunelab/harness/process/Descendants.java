package prunelab.harness.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.sun.jna.Platform;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A command's processes, as {@code /proc} shows them: its first, and all that came from that. */
final class Descendants {
  private static final long SELF = ProcessHandle.current().pid();

  /** Orphans become children of our first thread. */
  private static final String ADOPTED = SELF + "/task/" + SELF + "/children";

  private static final long NANOS_A_TICK = 10_000_000;

  // The places of a process's figures in its stat file, after its name.
  private static final int STATE = 0;
  private static final int SESSION = 3;
  private static final int FIRST_TIME = 11;
  private static final int TIMES = 4;

  private final long session;

  /** Those that may have left the session since. */
  private final Set<Integer> seen = ConcurrentHashMap.newKeySet();

  /** The command runs in the session of this process, which is itself no part of it. */
  Descendants(long session) {
    this.session = session;
  }

  /** Whether this system has all that watching needs. */
  static boolean canBeWatched() {
    return Platform.isLinux()
        && Platform.is64Bit()
        && Files.exists(Path.of("/proc", ADOPTED))
        && Stream.of("/usr/bin/setsid", "/bin/setsid").map(Path::of).anyMatch(Files::isExecutable);
  }

  /** Those that are now children of this JVM. */
  List<Integer> adopted() {
    return pids(ADOPTED)
        .filter(
            pid ->
                pid != session
                    && (seen.contains(pid) || figure(stat(pid.toString()), SESSION) == session))
        .toList();
  }

  List<Integer> all() {
    List<Integer> all = new ArrayList<>(adopted());
    for (int i = 0; i < all.size(); i++) {
      threads(all.get(i)).flatMap(thread -> pids(thread + "/children")).forEach(all::add);
    }
    seen.addAll(all);
    return all;
  }

  /** With that of the children that each has waited for. */
  static long cpuNanos(List<Integer> pids) {
    return NANOS_A_TICK
        * pids.stream()
            .map(pid -> stat(pid.toString()))
            .flatMapToLong(
                stat ->
                    IntStream.range(FIRST_TIME, FIRST_TIME + TIMES)
                        .mapToLong(place -> figure(stat, place)))
            .sum();
  }

  /** Those that have not ended, with the one that has used most CPU time itself first. */
  static List<Integer> busiestFirst(List<Integer> pids) {
    Map<Integer, Long> ticks = new HashMap<>();
    for (int pid : pids) {
      String[] stat = stat(Integer.toString(pid));
      if (stat.length > FIRST_TIME && !stat[STATE].equals("Z")) {
        ticks.put(pid, figure(stat, FIRST_TIME) + figure(stat, FIRST_TIME + 1));
      }
    }
    // Of equals, the youngest: a child is the likelier solver.
    return ticks.keySet().stream()
        .sorted(
            Comparator.comparing((Integer pid) -> ticks.getOrDefault(pid, 0L))
                .thenComparing(pids::indexOf)
                .reversed())
        .toList();
  }

  /** Whether some thread has a processor, or is waiting for one. */
  static boolean anyRunnable(List<Integer> pids) {
    return pids.stream()
        .flatMap(Descendants::threads)
        .map(Descendants::stat)
        .anyMatch(stat -> stat[STATE].equals("R"));
  }

  /** The memory that they hold together, in which a page that several share counts once. */
  static long bytes(List<Integer> pids, long known) {
    long apart = sumOf(pids, "status", "VmRSS:");
    // Sharing out the pages is slow, and can only lower the sum.
    return pids.size() == 1 || apart <= known ? apart : sumOf(pids, "smaps_rollup", "Pss:");
  }

  private static long sumOf(List<Integer> pids, String file, String heading) {
    return pids.stream()
        .flatMap(pid -> read(pid + "/" + file).lines())
        .filter(line -> line.startsWith(heading))
        .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) << 10)
        .sum();
  }

  private static Stream<String> threads(int pid) {
    return Stream.ofNullable(new File("/proc/" + pid + "/task").list())
        .flatMap(Arrays::stream)
        .map(thread -> pid + "/task/" + thread);
  }

  private static Stream<Integer> pids(String file) {
    return Arrays.stream(read(file).split(" ", -1))
        .filter(word -> !word.isBlank())
        .map(Integer::valueOf);
  }

  private static String[] stat(String process) {
    String line = read(process + "/stat");
    return line.substring(line.lastIndexOf(')') + 1).strip().split(" ", -1);
  }

  private static long figure(String[] stat, int place) {
    return place < stat.length ? Long.parseLong(stat[place]) : 0;
  }

  private static String read(String file) {
    try {
      return Files.readString(Path.of("/proc", file), ISO_8859_1);
    } catch (IOException ended) {
      return "";
    }
  }
}
