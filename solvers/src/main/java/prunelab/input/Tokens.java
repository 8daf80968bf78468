package prunelab.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The words of a judge file, with line numbers for messages. White space is free. It works on
 * bytes, because on the easy problems reading costs more than solving.
 *
 * <p>Each {@code next} method skips white space, line ends too, and then reads its value or throws
 * a {@link BadInputException} that names the line. None waits for more input than it needs, so a
 * typed case is answered at once unless its reader looks past the case's last line.
 */
public final class Tokens {
  /** No word is longer, so a word always lies whole in the buffer. */
  private static final int LONGEST_WORD = 1 << 14;

  private static final int LONGEST_QUOTE = 40;
  private static final int SAFE_DIGITS = 18;
  private static final String NO_UTF_8 =
      "bytes that are no UTF-8 text; if the file is UTF-16 or in another encoding, save it as UTF-8";

  /** What editors and web pages put between words: a byte-order mark, no-break and wide spaces. */
  private static final byte[][] WIDE_SPACES = {
    "\ufeff".getBytes(UTF_8),
    "\u00a0".getBytes(UTF_8),
    "\u3000".getBytes(UTF_8),
    "\u200b".getBytes(UTF_8)
  };

  private record Bookmark(long offset, long line, long lineOfLastWord, long afterLastReturn) {}

  private final String source;
  private final InputStream in;
  private byte[] buffer;
  private ByteBuffer eights;
  private int position;
  private int limit;

  /** A word that starts before this index ends before it too. */
  private int wholeWords;

  private long discarded;
  private boolean drained;
  private long line = 1;
  private long lineOfLastWord = 1;

  /** The offset at which a line feed would be the second half of a CRLF. */
  private long afterLastReturn = -1;

  private @Nullable Bookmark mark;

  /** Reads a stream, which messages call {@code source}. */
  public Tokens(String source, InputStream in) {
    this.source = source;
    this.in = in;
    buffer = new byte[4 * LONGEST_WORD];
    eights = EightBytes.viewOf(buffer);
  }

  private Tokens(String source, byte[] text) {
    this.source = source;
    in = InputStream.nullInputStream();
    buffer = text;
    eights = EightBytes.viewOf(buffer);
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

  /** The line of the word last read, from 1. */
  public long line() {
    return lineOfLastWord;
  }

  /** Skips white space, and tells whether that was all. */
  public boolean atEnd() {
    // Nearly every word follows one space or one line feed.
    int next = position + 1;
    if (next < wholeWords && buffer[next] > ' ') {
      byte gap = buffer[position];
      if (gap == ' ' || gap == '\n') {
        line += gap == '\n' ? 1 : 0;
        position = next;
        return false;
      }
    }
    return skipsToEnd();
  }

  private boolean skipsToEnd() {
    while (atLineEnd()) {
      if (position == limit) {
        return true;
      }
      if (buffer[position] == '\r') {
        afterLastReturn = offset() + 1;
        line++;
      } else if (offset() != afterLastReturn) {
        line++;
      }
      position++;
    }
    return false;
  }

  /** Skips white space within the line, and tells whether the line or the file ends there. */
  public boolean atLineEnd() {
    while (true) {
      if (position >= wholeWords) {
        awaitWord();
      }
      if (position == limit || isLineEnd(buffer[position])) {
        return true;
      }
      int width = buffer[position] > ' ' ? 0 : spaceWidth(position);
      if (width == 0) {
        return false;
      }
      position += width;
    }
  }

  /**
   * Reads a whole number in a range, which may reach below zero; {@code what} names it in the
   * message.
   */
  public int nextInt(String what, int min, int max) {
    return (int) nextLong(what, min, max);
  }

  /**
   * Reads a whole number in a range, which may reach below zero; {@code what} names it in the
   * message.
   */
  public long nextLong(String what, long min, long max) {
    if (!atEnd()) {
      int end = position;
      long value = 0;
      if (end + Long.BYTES < limit) {
        long eight = eights.getLong(end);
        int digits = EightBytes.digits(eight);
        value = digits == 0 ? 0 : EightBytes.number(eight, digits);
        end += digits;
      }
      while (end < limit && buffer[end] >= '0' && buffer[end] <= '9') {
        value = 10 * value + (buffer[end++] - '0');
      }
      if (end - position <= SAFE_DIGITS && endsWord(end) && value >= min && value <= max) {
        take(end);
        return value;
      }
    }
    return nextSignedOrLong(what, min, max);
  }

  private long nextSignedOrLong(String what, long min, long max) {
    String expectation = what + " from " + min + " to " + max;
    try {
      long value = Long.parseLong(peekWord(expectation));
      if (value >= min && value <= max) {
        take(wordEnd());
        return value;
      }
    } catch (NumberFormatException notWhole) {
      // It is refused like a number out of range.
    }
    throw expected(expectation);
  }

  /**
   * Reads a finite number in a range, such as {@code 4.26}, {@code -3} or {@code 1e-9}; {@code
   * what} names it in the message. The decimal mark is a point in every locale.
   */
  public double nextDouble(String what, double min, double max) {
    String expectation = what + " from " + min + " to " + max;
    try {
      // Double.parseDouble would also take NaN and 1f.
      double value = new BigDecimal(peekWord(expectation)).doubleValue();
      if (Double.isFinite(value) && value >= min && value <= max) {
        take(wordEnd());
        return value;
      }
    } catch (NumberFormatException notDecimal) {
      // It is refused like a number out of range.
    }
    throw expected(expectation);
  }

  /**
   * Reads all up to the next white space, which is less than 16 KB; {@code what} names it in the
   * message.
   */
  public String nextWord(String what) {
    String word = peekWord(what);
    take(wordEnd());
    return word;
  }

  /**
   * Reads from the next word to the end of its line, and so passes over blank lines; {@code what}
   * names it in the message. The text is as {@link #restOfLine} gives it.
   */
  public String nextLine(String what) {
    if (atEnd()) {
      throw expected(what);
    }
    return restOfLine();
  }

  /**
   * Reads what is left of the current line, which may be nothing, and stays on that line. White
   * space at both ends is dropped, and a no-break or wide space within becomes a plain one.
   */
  public String restOfLine() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    while (true) {
      int end = position;
      while (end < limit && !isLineEnd(buffer[end])) {
        end++;
      }
      bytes.write(buffer, position, end - position);
      take(end);
      if (position < limit || drained) {
        break;
      }
      awaitWord();
    }
    String text = bytes.toString(UTF_8);
    if (isGarbled(text)) {
      throw error("found " + NO_UTF_8);
    }
    for (byte[] space : WIDE_SPACES) {
      text = text.replace(new String(space, UTF_8), " ");
    }
    return text.trim();
  }

  /**
   * Fills the array from the next word, if that has exactly so many cells and ends its line. If
   * not, the word stays unread and the array holds anything.
   */
  public boolean tryLineOfCells(Alphabet alphabet, byte[] cells) {
    if (atEnd()
        || limit - position <= cells.length
        || !isLineEnd(buffer[position + cells.length])
        || alphabet.translate(buffer, position, cells, 0, cells.length) < cells.length) {
      return false;
    }
    take(position + cells.length);
    return true;
  }

  /**
   * Reads lines that each hold {@code width} of two letters, one with an even code and one with an
   * odd code, and sets a bit for each even one. A line takes {@code width / 64 + 1} words. It stops
   * before the first line that it cannot take at a glance, and returns how many it took.
   */
  public int tryLinesOfBits(char even, char odd, int width, int lines, long[] bits, int firstWord) {
    if (atEnd() || position + width + Long.BYTES > limit) {
      return 0;
    }
    // The line ends that follow must be like the first.
    int gap = buffer[position + width] == '\r' ? 2 : 1;
    int taken = 0;
    for (int from = position;
        taken < lines
            && from + width + Long.BYTES <= limit
            && buffer[from + width + gap - 1] == '\n'
            && (gap == 1 || buffer[from + width] == '\r')
            && EightBytes.pack(
                eights, from, width, even, odd, bits, firstWord + taken * (width / Long.SIZE + 1));
        from += width + gap) {
      taken++;
    }
    if (taken > 0) {
      line += taken - 1;
      take(position + taken * (width + gap) - gap);
    }
    return taken;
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
      while (position < limit && !isLineEnd(buffer[position])) {
        if (++position == limit) {
          awaitWord();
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

  /** Starts a look ahead: all input from here on is kept until {@link #reset}. */
  public void mark() {
    mark = new Bookmark(offset(), line, lineOfLastWord, afterLastReturn);
  }

  /** Goes back to the {@link #mark}, and forgets it. */
  public void reset() {
    if (mark == null) {
      throw new IllegalStateException("there is no mark");
    }
    position = (int) (mark.offset - discarded);
    line = mark.line;
    lineOfLastWord = mark.lineOfLastWord;
    afterLastReturn = mark.afterLastReturn;
    mark = null;
  }

  /** An error at the next word, which is not what was expected. */
  public BadInputException expected(String what) {
    if (atEnd()) {
      return error("expected " + what + ", found the end of the file");
    }
    lineOfLastWord = line;
    String word = new String(buffer, position, wordEnd() - position, UTF_8);
    if (isGarbled(word)) {
      return error("expected " + what + ", found " + NO_UTF_8);
    }
    String quote =
        word.length() > LONGEST_QUOTE
            ? word.substring(0, LONGEST_QUOTE) + "...' (" + word.length() + " characters)"
            : word + "'";
    return error("expected " + what + ", found '" + quote);
  }

  /** An error on the line of the word last read. */
  public BadInputException error(String message) {
    return errorAt(lineOfLastWord, message);
  }

  /** An error on an earlier {@link #line}. */
  public BadInputException errorAt(long earlierLine, String message) {
    return new BadInputException(source + ", line " + earlierLine + ": " + message);
  }

  private String peekWord(String what) {
    if (!atEnd()) {
      int length = wordEnd() - position;
      String word = new String(buffer, position, length, UTF_8);
      if (length < LONGEST_WORD && !isGarbled(word)) {
        return word;
      }
    }
    throw expected(what);
  }

  private static boolean isGarbled(String text) {
    return text.contains("\0") || text.contains("\ufffd");
  }

  private static boolean isLineEnd(byte letter) {
    return letter == '\n' || letter == '\r';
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

  /** Reads until the word at the position is whole, and no longer. */
  private void awaitWord() {
    while (position >= wholeWords && limit - position < LONGEST_WORD && !drained) {
      makeRoom();
      int count;
      try {
        count = in.read(buffer, limit, buffer.length - limit);
      } catch (IOException failure) {
        throw new BadInputException("cannot read " + source + ": " + failure.getMessage());
      }
      drained = count < 0;
      for (int end = limit + count; end > limit; end--) {
        if (buffer[end - 1] > 0 && buffer[end - 1] <= ' ') {
          wholeWords = end;
          break;
        }
      }
      limit += Math.max(count, 0);
    }
  }

  private void makeRoom() {
    int done = mark == null ? position : (int) (mark.offset - discarded);
    System.arraycopy(buffer, done, buffer, 0, limit - done);
    discarded += done;
    position -= done;
    limit -= done;
    wholeWords = 0;
    if (limit == buffer.length) {
      buffer = Arrays.copyOf(buffer, 2 * limit);
      eights = EightBytes.viewOf(buffer);
    }
  }
}
