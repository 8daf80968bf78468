package prunelab.input;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Arithmetic that treats eight letters at once, as a {@code long} whose lowest byte is the first.
 */
final class EightBytes {
  private static final long ONES = 0x0101010101010101L;
  private static final long ZEROS = '0' * ONES;

  /** Gathers the low bit of each byte into the top byte. */
  private static final long GATHER = 0x0102040810204080L;

  private EightBytes() {}

  static ByteBuffer viewOf(byte[] text) {
    return ByteBuffer.wrap(text).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** How many digits they start with. */
  static int digits(long eight) {
    long values = eight ^ ZEROS;
    // The addition carries a byte over 9 into its top bit.
    return Long.numberOfTrailingZeros((values | (values + 0x76 * ONES)) & (0x80 * ONES)) >>> 3;
  }

  /** The number that the first digits spell, of which there are 1 to 8. */
  static long number(long eight, int digits) {
    long singles = (eight ^ ZEROS) << -(Byte.SIZE * digits);
    long pairs = (10 * singles + (singles >>> 8)) & 0x00ff00ff00ff00ffL;
    long fours = (100 * pairs + (pairs >>> 16)) & 0x0000ffff0000ffffL;
    return (10_000 * fours + (fours >>> 32)) & 0xffffffffL;
  }

  /**
   * Writes a bit for each of so many letters, set for the even one, up to the first word with a
   * third letter. Tells whether there was none. It looks up to seven bytes further.
   */
  static boolean pack(
      ByteBuffer text, int from, int letters, char even, char odd, long[] bits, int word) {
    for (int done = 0; done < letters; done += Long.SIZE) {
      int count = Math.min(Long.SIZE, letters - done);
      long odds = 0;
      for (int at = 0; at < count; at += Long.BYTES) {
        long eight = text.getLong(from + done + at);
        long others = eight ^ (even * ONES) ^ ((eight & ONES) * (even ^ odd));
        if (others << (Byte.SIZE * Math.max(0, at + Long.BYTES - count)) != 0) {
          return false;
        }
        odds |= ((eight & ONES) * GATHER) >>> 56 << at;
      }
      bits[word + done / Long.SIZE] = ~odds & (-1L >>> -count);
    }
    return true;
  }
}
