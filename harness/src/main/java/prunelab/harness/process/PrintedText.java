package prunelab.harness.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;

/**
 * What a program prints need not be UTF-8. Each byte that is not gets a private character, so none
 * is lost.
 */
public final class PrintedText {
  private static final char FIRST_PRIVATE = '\uF700';

  private PrintedText() {}

  static String of(byte[] bytes) {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    CharBuffer out = CharBuffer.allocate(bytes.length);
    CharsetDecoder decoder = UTF_8.newDecoder();
    while (decoder.decode(in, out, true).isError()) {
      out.put((char) (FIRST_PRIVATE + Byte.toUnsignedInt(in.get())));
    }
    return out.flip().toString();
  }

  /** The bytes as they were printed. */
  public static byte[] bytes(String text) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    int done = 0;
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >> 8 == FIRST_PRIVATE >> 8) {
        out.writeBytes(text.substring(done, i).getBytes(UTF_8));
        out.write(text.charAt(i) - FIRST_PRIVATE);
        done = i + 1;
      }
    }
    out.writeBytes(text.substring(done).getBytes(UTF_8));
    return out.toByteArray();
  }
}
