package prunelab.input;

import java.util.Arrays;

/** The letters that a row of cells may hold, and the cell that each stands for. */
public final class Alphabet {
  private static final byte FOREIGN = -1;

  private final String letters;
  private final byte[] cells = new byte[256];

  /** Each of the letters stands for the character at the same place in {@code meanings}. */
  public Alphabet(String letters, String meanings) {
    this.letters = letters;
    Arrays.fill(cells, FOREIGN);
    for (int i = 0; i < letters.length(); i++) {
      cells[letters.charAt(i)] = (byte) meanings.charAt(i);
    }
  }

  /**
   * Translates up to {@code most} letters, stops at a foreign one, and returns how many it took.
   */
  int translate(byte[] text, int from, byte[] into, int offset, int most) {
    for (int i = 0; i < most; i++) {
      byte cell = cells[text[from + i] & 0xff];
      if (cell == FOREIGN) {
        return i;
      }
      into[offset + i] = cell;
    }
    return most;
  }

  @Override
  public String toString() {
    return letters;
  }
}
