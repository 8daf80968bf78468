package prunelab.problems.cats;

import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import prunelab.input.BadInputException;
import prunelab.input.CaseReader;
import prunelab.input.Tokens;

/**
 * Reads plain lists of weights, and BPPLIB's cutting-stock files: n and W on a line each, then n
 * lines of a weight and a count. The first half of such a file is a plain case too, so where the
 * lines allow both readings, the rest of the file decides before any case is handed out.
 */
final class HerdReader implements CaseReader<Herd> {
  private enum FileKind {
    PLAIN,
    CUTTING_STOCK
  }

  private final Tokens in;
  private @Nullable FileKind decided;

  HerdReader(Tokens in) {
    this.in = in;
  }

  @Override
  public @Nullable Herd next() {
    if (in.atEnd()) {
      return null;
    }
    if (decided == null) {
      in.mark();
      boolean inDoubt = mayBeCuttingStock();
      in.reset();
      decided = inDoubt ? kindOfTheRest() : null;
    }
    return read(decided == null ? FileKind.PLAIN : decided);
  }

  static Herd plain(Tokens in) {
    long[] weights = new long[cats(in)];
    long capacity = capacity(in);
    String what = "each of " + weights.length + " cats to have a weight";
    for (int i = 0; i < weights.length; i++) {
      weights[i] = in.nextLong(what, 1, capacity);
    }
    return new Herd(capacity, weights);
  }

  private Herd cuttingStock() {
    int lines = cats(in);
    long capacity = capacity(in);
    LongStream.Builder weights = LongStream.builder();
    int room = Cats.MAX_CATS;
    for (int i = 0; i < lines; i++) {
      long weight = in.nextLong("each of " + lines + " lines to have a weight", 1, capacity);
      if (in.atLineEnd()) {
        throw in.error("expected a count after the weight " + weight);
      }
      int count = in.nextInt("a count, for at most " + Cats.MAX_CATS + " cats in all,", 1, room);
      if (!in.atLineEnd()) {
        throw in.expected("the end of the line after a weight and a count");
      }
      room -= count;
      for (int copy = 0; copy < count; copy++) {
        weights.add(weight);
      }
    }
    return new Herd(capacity, weights.build().toArray());
  }

  private static int cats(Tokens in) {
    return in.nextInt("the number of cats", 1, Cats.MAX_CATS);
  }

  private static long capacity(Tokens in) {
    return in.nextLong("the capacity", 1, Cats.MAX_CAPACITY);
  }

  private Herd read(FileKind kind) {
    return kind == FileKind.PLAIN ? plain(in) : cuttingStock();
  }

  /** Stops at the first line that settles it, as the next one may not be typed yet. */
  private boolean mayBeCuttingStock() {
    int cats = cats(in);
    // With W beside it, two cats on one line are the usual way to type them.
    if ((cats <= 2 && !in.atLineEnd()) || wordsOnNextLine() != 1 || wordsOnNextLine() != 2) {
      return false;
    }
    int onLastLine = 2;
    int words = onLastLine;
    while (words < cats && onLastLine > 0) {
      onLastLine = wordsOnNextLine();
      words += onLastLine;
    }
    return words != cats || (onLastLine == 2 && wordsOnNextLine() == 2);
  }

  private int wordsOnNextLine() {
    int words = 0;
    for (boolean more = !in.atEnd(); more; more = !in.atLineEnd()) {
      in.nextWord("a number");
      words++;
    }
    return words;
  }

  private FileKind kindOfTheRest() {
    BadInputException asPlain = faultInTheRest(FileKind.PLAIN);
    BadInputException asCuttingStock = faultInTheRest(FileKind.CUTTING_STOCK);
    if (asPlain == null && asCuttingStock == null) {
      in.mark();
      cats(in);
      boolean judgesHeader = !in.atLineEnd();
      in.reset();
      if (judgesHeader) {
        return FileKind.PLAIN;
      }
      cats(in);
      throw in.error(
          "the file is ambiguous: its lines of two numbers may be a weight and a count, or the"
              + " weights of several cases; write n and W on one line, and then every weight");
    }
    if (asPlain != null && asCuttingStock != null) {
      throw new BadInputException(
          asCuttingStock.getMessage()
              + " (read as lines of a weight and a count; as plain weights, "
              + asPlain.getMessage()
              + ")");
    }
    return asPlain == null ? FileKind.PLAIN : FileKind.CUTTING_STOCK;
  }

  private @Nullable BadInputException faultInTheRest(FileKind kind) {
    in.mark();
    try {
      while (!in.atEnd()) {
        read(kind);
      }
      return null;
    } catch (BadInputException fault) {
      return fault;
    } finally {
      in.reset();
    }
  }
}
