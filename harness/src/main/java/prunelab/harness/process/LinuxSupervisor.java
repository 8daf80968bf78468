package prunelab.harness.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import prunelab.harness.runner.Environment;
import prunelab.reports.folder.Cost;
import prunelab.reports.folder.Shell;
import prunelab.search.DeepThread;

/**
 * Gives a command's exact CPU time and peak memory. Linux tells those only to the parent, and would
 * charge a child of this JVM with all of our memory. So a small shell starts each command and
 * leaves it an orphan, which we adopt.
 */
final class LinuxSupervisor extends Supervisor {
  /**
   * The shell has a session of its own, which marks all that a command starts. A command waits at
   * the gate until it is ours. When the pipe closes, even as we are killed, the session ends.
   *
   * <p>A command becomes an orphan by killing the subshell above it. With {@code &} it would ignore
   * SIGINT and SIGQUIT, which dash cannot undo.
   */
  private static final String STARTER =
      """
      ulimit -s "$2" || ulimit -s "$(ulimit -H -s)"
      mkfifo "$1/gate"
      while read -r _; do
        pid=$(cd -P /proc/self; parent=${PWD##*/}; (
          cd -P /proc/self
          echo "${PWD##*/}"
          exec >/dev/null
          kill -KILL "$parent"
          read -r _ <"$1/gate"
          . "$1/start"
        ); :)
        used=0
        read -r used _ <"/proc/$pid/schedstat"
        echo "$pid $used"
        echo >"$1/gate"
      done
      rm -rf "$1"
      pkill -KILL -s 0
      kill -KILL 0
      """;

  /** We may have been started with signals ignored ourselves. Not every env has this option. */
  private static final String WITH_DEFAULT_SIGNALS =
      "env --default-signal true && exec env --default-signal \"$@\"; exec \"$@\"";

  /**
   * Judges let the stack take all of the memory. Each thread reserves as much, so there is a cap.
   */
  private static final long LARGEST_STACK = 1L << 30;

  private static final ScheduledExecutorService TICKS =
      Executors.newSingleThreadScheduledExecutor(DeepThread::new);

  /**
   * A process at the gate, and the CPU time that it has used as a shell, which is not the
   * command's.
   */
  private record Started(int pid, long shellNanos) {}

  private final long limitBytes;
  private volatile Process starter;
  private volatile boolean closed;

  LinuxSupervisor(long limitBytes) throws IOException {
    this.limitBytes = limitBytes;
    Libc.adoptOrphans();
    starter = newStarter();
  }

  private Process newStarter() throws IOException {
    String stackKib = Long.toString(Math.min(limitBytes, LARGEST_STACK) >> 10);
    List<String> command =
        new ArrayList<>(List.of("setsid", "sh", "-c", WITH_DEFAULT_SIGNALS, "sh"));
    command.addAll(List.of("sh", "-c", STARTER, "sh", folder.toString(), stackKib));
    return Environment.forUser(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
  }

  @Override
  Usage supervise(ShellLine command, long limitNanos) throws IOException {
    file(
        "start",
        "exec 2>>"
            + quoted(errors)
            + " >>"
            + quoted(output)
            + " <"
            + quoted(command.input())
            + " && cd "
            + quoted(command.directory())
            + " && exec "
            + (command.needsShell()
                ? "sh -c " + Shell.quote(List.of(command.line()))
                : command.line())
            + "\n");
    for (boolean first = true; ; first = false) {
      clearOutputs();
      Started process = start();
      int pid = process.pid;
      long started = System.nanoTime();
      Descendants processes = new Descendants(starter.pid());
      Watch watch = new Watch(processes, limitNanos, limitBytes, command.isTool());
      Future<?> ticks =
          TICKS.scheduleWithFixedDelay(
              () -> tick(watch, pid), TICK_MILLIS, TICK_MILLIS, TimeUnit.MILLISECONDS);
      List<Libc.Ended> ended = new ArrayList<>(List.of(Libc.await(pid).less(process.shellNanos)));
      double wallMs = (System.nanoTime() - started) / 1e6;
      ticks.cancel(false);
      // The first process may be a shell that has ended before its solver.
      while (watch.isWindingDown() && watch.tick()) {
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(TICK_MILLIS));
      }
      while (!processes.all().isEmpty()) {
        for (int leftover : processes.adopted()) {
          Libc.end(leftover);
          ended.add(Libc.await(leftover));
        }
      }
      Cost cost = watch.end(wallMs, ended);
      // A pause spoils the wall time, which is worth one more try.
      if (!first || !watch.wasPaused()) {
        return new Usage(watch.status(), ended.get(0).exitStatus(), cost);
      }
    }
  }

  private void tick(Watch watch, int pid) {
    try {
      if (watch.tick() && !floods()) {
        return;
      }
    } catch (IOException outputsGone) {
      // Reading them will fail too, and say so.
    }
    Libc.end(pid);
  }

  private Started start() throws IOException {
    try {
      return ask();
    } catch (IOException died) {
      // A command that signals its whole process group takes the shell along.
      if (closed) {
        throw new CancellationException();
      }
      starter = newStarter();
      return ask();
    }
  }

  private Started ask() throws IOException {
    starter.getOutputStream().write('\n');
    starter.getOutputStream().flush();
    String line = starter.inputReader(UTF_8).readLine();
    if (line == null || line.startsWith(" ")) {
      throw new IOException("the shell cannot start a program");
    }
    int space = line.indexOf(' ');
    return new Started(
        Integer.parseInt(line.substring(0, space)),
        Long.parseLong("0" + line.substring(space + 1)));
  }

  private static String quoted(Path file) {
    return Shell.quote(List.of(file.toAbsolutePath().toString()));
  }

  @Override
  public void close() {
    closed = true;
    try {
      starter.getOutputStream().close();
    } catch (IOException deadAlready) {
      // Then there is nobody left to tell.
    }
  }
}
