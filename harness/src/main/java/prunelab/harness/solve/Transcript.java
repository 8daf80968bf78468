package prunelab.harness.solve;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prints the lines of several threads in the order of their cases. */
final class Transcript {
  private static final int MOST_SECTIONS_AHEAD = 1024;
  private static final long IDLE = 0;

  /** The lines of consecutive cases, which one thread solves. */
  static final class Section {
    private final StringBuilder answers = new StringBuilder();
    private final StringBuilder messages = new StringBuilder();
    private long running = IDLE;
    private boolean closed;
    private @Nullable RuntimeException fault;

    /** Says that cases are being solved from this one on. */
    synchronized void startAt(long number) {
      running = number;
    }

    /** Takes the running case's answer, and its lines for standard error. */
    synchronized void add(String answer, String lines) {
      answers.append(answer).append('\n');
      messages.append(lines);
      running++;
    }

    synchronized void pause() {
      running = IDLE;
    }

    private synchronized long running() {
      return running;
    }

    private synchronized void printTo(OutputStream out, PrintStream err) {
      try {
        out.write(answers.toString().getBytes(UTF_8));
      } catch (IOException failure) {
        throw new UncheckedIOException(failure);
      }
      answers.setLength(0);
      if (!messages.isEmpty()) {
        err.print(messages);
        messages.setLength(0);
      }
    }
  }

  private final OutputStream out;
  private final PrintStream err;
  private final Deque<Section> unprinted = new ArrayDeque<>();

  Transcript(OutputStream out, PrintStream err) {
    this.out = out;
    this.err = err;
  }

  /** The next section. It waits while many are held up behind a slow case, to bound the memory. */
  synchronized Section open() {
    try {
      while (unprinted.size() >= MOST_SECTIONS_AHEAD) {
        wait();
      }
    } catch (InterruptedException interrupted) {
      throw new IllegalStateException(interrupted);
    }
    Section section = new Section();
    unprinted.add(section);
    return section;
  }

  /** Ends a section. A fault is thrown once all before it is printed, by whoever prints that. */
  synchronized void close(Section section, @Nullable RuntimeException fault) {
    section.closed = true;
    section.fault = fault;
    while (!unprinted.isEmpty() && unprinted.element().closed) {
      Section first = unprinted.remove();
      first.printTo(out, err);
      if (first.fault != null) {
        throw first.fault;
      }
    }
    notifyAll();
  }

  /** Prints what the first open section has so far. */
  synchronized void flush() {
    if (!unprinted.isEmpty()) {
      unprinted.element().printTo(out, err);
    }
  }

  /** The numbers of the cases that are being solved. */
  synchronized List<Long> running() {
    List<Long> numbers = new ArrayList<>();
    for (Section section : unprinted) {
      long number = section.running();
      if (number != IDLE) {
        numbers.add(number);
      }
    }
    return numbers;
  }
}
