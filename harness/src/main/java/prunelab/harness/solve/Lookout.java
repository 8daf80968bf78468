package prunelab.harness.solve;

import java.io.PrintStream;
import java.io.UncheckedIOException;

/** While a case is slow, prints the answers before it, and names it. It runs until interrupted. */
final class Lookout implements Runnable {
  private static final long MILLIS_BETWEEN_LOOKS = 100;

  private final Transcript transcript;
  private final PrintStream err;

  Lookout(Transcript transcript, PrintStream err) {
    this.transcript = transcript;
    this.err = err;
  }

  @Override
  public void run() {
    SlowCases slowCases = new SlowCases();
    try {
      while (true) {
        Thread.sleep(MILLIS_BETWEEN_LOOKS);
        transcript.flush();
        err.print(slowCases.notices(transcript.running(), System.nanoTime()));
      }
    } catch (InterruptedException | UncheckedIOException over) {
      // Lines that could not be written stay, so the thread that solves meets the same failure.
    }
  }
}
