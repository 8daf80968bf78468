package prunelab.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/**
 * The words of a judge file, with line numbers for messages. White space is free. It works on
 * bytes, because on the easy problems reading costs more than solving.
 */
public final class Tokens {
  /** No word is longer, so a word always lies whole in the buffer. */
  private static final int LONGEST_WORD = 1 << 14;

  private static final int LONGEST_QUOTE = 40;
  private static final int SAFE_DIGITS = 18;

  /** What editors and web pages put between words: a byte-order mark, no-break and wide spaces. */
  private static final byte[][] WIDE_SPACES = {
    "\ufeff".getBytes(UTF_8),
    "\u00a0".getBytes(UTF_8),
    "\u3000".getBytes(UTF_8),
    "\u200b".getBytes(UTF_8)
  };

  private final String source;
  private final InputStream in;
  private final byte[] buffer;
  private int position;
  private int limit;
  private long discarded;
  private boolean drained;
  private long line = 1;
  private long lineOfLastWord = 1;

  /** Reads a stream, which messages call {@code source}. */
  public Tokens(String source, InputStream in) {
    this.source = source;
    this.in = in;
    buffer = new byte[16 * LONGEST_WORD];
  }

  private Tokens(String source, byte[] text) {
    this.source = source;
    in = InputStream.nullInputStream();
    buffer = text;
    limit = text.length;
    drained = true;
  }

  public static Tokens of(String source, String text) {
    return new Tokens(source, text.getBytes(UTF_8));
  }

  /** How many bytes have been consumed. */
  public long offset() {
    return discarded + position;
  }

  /** Skips white space, and tells whether that was all. */
  public boolean atEnd() {
    while (true) {
      if (limit - position < LONGEST_WORD && !drained) {
        refill();
      }
      if (position == limit) {
        return true;
      }
      byte next = buffer[position];
      if (next > ' ') {
        return false;
      }
      int width = spaceWidth(position);
      if (width == 0) {
        return false;
      }
      position += width;
      if (next == '\n' || (next == '\r' && (position == limit || buffer[position] != '\n'))) {
        line++;
      }
    }
  }

  /** Reads a whole number in a range; {@code what} names it in the message. */
  public int nextInt(String what, int min, int max) {
    return (int) nextLong(what, min, max);
  }

  /** Reads a whole number in a range; {@code what} names it in the message. */
  public long nextLong(String what, long min, long max) {
    if (!atEnd()) {
      int end = position;
      long value = 0;
      while (end < limit && buffer[end] >= '0' && buffer[end] <= '9') {
        value = 10 * value + (buffer[end++] - '0');
      }
      if (end - position <= SAFE_DIGITS && endsWord(end) && value >= min && value <= max) {
        take(end);
        return value;
      }
    }
    throw expected(what + " from " + min + " to " + max);
  }

  /**
   * Reads a word of one-letter cells into an array, and returns its length.
   *
   * @param what names the word in the message
   */
  public int nextCells(
      String what, Alphabet alphabet, byte[] cells, int offset, int fewest, int most) {
    if (!atEnd()) {
      int count =
          alphabet.translate(buffer, position, cells, offset, Math.min(most, limit - position));
      if (count >= fewest && endsWord(position + count)) {
        take(position + count);
        return count;
      }
    }
    throw expected(
        what
            + ": "
            + (fewest == most ? "" : "up to ")
            + most
            + " of '"
            + alphabet
            + "' in one word");
  }

  /** Skips each {@code #} that comes next, with the rest of its line. */
  public void skipComments() {
    while (!atEnd() && buffer[position] == '#') {
      while (position < limit && buffer[position] != '\n' && buffer[position] != '\r') {
        if (++position == limit && !drained) {
          refill();
        }
      }
    }
  }

  /** Consumes the next word if it is this one, in either case. */
  public boolean skip(String word) {
    if (atEnd() || position + word.length() > limit) {
      return false;
    }
    for (int i = 0; i < word.length(); i++) {
      if (Character.toLowerCase((char) buffer[position + i]) != word.charAt(i)) {
        return false;
      }
    }
    if (!endsWord(position + word.length())) {
      return false;
    }
    take(position + word.length());
    return true;
  }

  /** An error at the next word, which is not what was expected. */
  public BadInputException expected(String what) {
    if (atEnd()) {
      return error("expected " + what + ", found the end of the file");
    }
    lineOfLastWord = line;
    String word = new String(buffer, position, wordEnd() - position, UTF_8);
    if (word.contains("\0") || word.contains("\ufffd")) {
      return error(
          "expected "
              + what
              + ", found bytes that are no UTF-8 text; if the file is UTF-16 or in another encoding, save it as UTF-8");
    }
    String quote =
        word.length() > LONGEST_QUOTE
            ? word.substring(0, LONGEST_QUOTE) + "...' (" + word.length() + " characters)"
            : word + "'";
    return error("expected " + what + ", found '" + quote);
  }

  /** An error on the line of the word last read. */
  public BadInputException error(String message) {
    return new BadInputException(source + ", line " + lineOfLastWord + ": " + message);
  }

  private void take(int end) {
    position = end;
    lineOfLastWord = line;
  }

  private int wordEnd() {
    int end = position;
    while (end < limit && !endsWord(end)) {
      end++;
    }
    return end;
  }

  private boolean endsWord(int index) {
    return index == limit ? drained : spaceWidth(index) > 0;
  }

  /** The length in bytes of the white-space character at an index, or 0. */
  private int spaceWidth(int index) {
    byte first = buffer[index];
    if (first >= 0) {
      return first <= ' ' && first != 0 ? 1 : 0;
    }
    for (byte[] space : WIDE_SPACES) {
      if (Arrays.equals(
          buffer, index, Math.min(limit, index + space.length), space, 0, space.length)) {
        return space.length;
      }
    }
    return 0;
  }

  private void refill() {
    System.arraycopy(buffer, position, buffer, 0, limit - position);
    discarded += position;
    limit -= position;
    position = 0;
    try {
      while (limit < LONGEST_WORD && !drained) {
        int count = in.read(buffer, limit, buffer.length - limit);
        drained = count < 0;
        limit += Math.max(count, 0);
      }
    } catch (IOException failure) {
      throw new BadInputException("cannot read " + source + ": " + failure.getMessage());
    }
  }
}
