package prunelab.reports.drawing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.DataBufferInt;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/** A drawing as a PNG of at most 256 colours, which is far smaller than one in full colour. */
final class Png {
  private static final int MOST_COLOURS = 256;

  /** Colours within this squared distance look the same. */
  private static final int ALIKE = 150;

  private Png() {}

  static byte[] of(Drawing drawing) throws IOException {
    BufferedImage image =
        new BufferedImage(drawing.width(), drawing.height(), BufferedImage.TYPE_INT_RGB);
    Graphics2D g = image.createGraphics();
    drawing.paintSheet(g);
    g.dispose();
    return encoded(indexed(image));
  }

  /** Java's own writer tries five filters on each row, which here only cost time and room. */
  private static byte[] encoded(BufferedImage image) throws IOException {
    int width = image.getWidth();
    byte[] pixels = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
    ByteArrayOutputStream rows = new ByteArrayOutputStream();
    try (OutputStream packer = new DeflaterOutputStream(rows)) {
      byte[] row = new byte[1 + width];
      for (int first = 0; first < pixels.length; first += width) {
        System.arraycopy(pixels, first, row, 1, width);
        packer.write(row);
      }
    }
    IndexColorModel palette = (IndexColorModel) image.getColorModel();
    ByteBuffer colours = ByteBuffer.allocate(3 * palette.getMapSize());
    for (int i = 0; i < palette.getMapSize(); i++) {
      colours.put((byte) palette.getRed(i)).putShort((short) palette.getRGB(i));
    }
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    file.write("\211PNG\r\n\032\n".getBytes(ISO_8859_1));
    // Eight bits a pixel, from a palette.
    file.write(
        chunk(
            "IHDR",
            ByteBuffer.allocate(13)
                .putInt(width)
                .putInt(image.getHeight())
                .put(new byte[] {8, 3})
                .array()));
    file.write(chunk("PLTE", colours.array()));
    file.write(chunk("IDAT", rows.toByteArray()));
    file.write(chunk("IEND", new byte[0]));
    return file.toByteArray();
  }

  private static byte[] chunk(String type, byte[] data) {
    ByteBuffer chunk =
        ByteBuffer.allocate(data.length + 12)
            .putInt(data.length)
            .put(type.getBytes(ISO_8859_1))
            .put(data);
    CRC32 sum = new CRC32();
    sum.update(chunk.array(), Integer.BYTES, type.length() + data.length);
    return chunk.putInt((int) sum.getValue()).array();
  }

  /** Java's own conversion dithers, which speckles text and defeats compression. */
  private static BufferedImage indexed(BufferedImage image) {
    int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    int[] palette = new int[MOST_COLOURS];
    int size = 0;
    Map<Integer, Integer> indices = new HashMap<>();
    for (int colour : commonestFirst(pixels)) {
      int nearest = 0;
      for (int i = 1; i < size; i++) {
        nearest = distance(colour, palette[i]) < distance(colour, palette[nearest]) ? i : nearest;
      }
      if (size == 0 || (size < MOST_COLOURS && distance(colour, palette[nearest]) > ALIKE)) {
        nearest = size++;
        palette[nearest] = colour;
      }
      indices.put(colour, nearest);
    }
    IndexColorModel model =
        new IndexColorModel(8, size, palette, 0, false, -1, DataBuffer.TYPE_BYTE);
    BufferedImage indexed =
        new BufferedImage(
            image.getWidth(), image.getHeight(), BufferedImage.TYPE_BYTE_INDEXED, model);
    byte[] data = ((DataBufferByte) indexed.getRaster().getDataBuffer()).getData();
    forEachStretch(
        pixels,
        (from, to) ->
            Arrays.fill(data, from, to, indices.getOrDefault(pixels[from], 0).byteValue()));
    return indexed;
  }

  private static List<Integer> commonestFirst(int[] pixels) {
    Map<Integer, Integer> counts = new HashMap<>();
    forEachStretch(pixels, (from, to) -> counts.merge(pixels[from], to - from, Integer::sum));
    return counts.entrySet().stream()
        .sorted(
            Map.Entry.<Integer, Integer>comparingByValue()
                .reversed()
                .thenComparing(Map.Entry.comparingByKey()))
        .map(Map.Entry::getKey)
        .toList();
  }

  /** Most of a chart is long stretches of one colour, so this saves a look-up for each pixel. */
  private static void forEachStretch(int[] pixels, BiConsumer<Integer, Integer> action) {
    int from = 0;
    for (int to = 1; to <= pixels.length; to++) {
      if (to == pixels.length || pixels[to] != pixels[from]) {
        action.accept(from, to);
        from = to;
      }
    }
  }

  private static int distance(int colour, int other) {
    int sum = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int difference = ((colour >> shift) & 0xFF) - ((other >> shift) & 0xFF);
      sum += difference * difference;
    }
    return sum;
  }
}
