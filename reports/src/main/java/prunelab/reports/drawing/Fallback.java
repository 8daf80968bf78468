package prunelab.reports.drawing;

import java.awt.Font;
import java.awt.GraphicsEnvironment;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListSet;

/** Finds a font for text that the usual one would silently draw as boxes. */
public final class Fallback {
  private static final NavigableSet<Integer> MISSING = new ConcurrentSkipListSet<>();

  private Fallback() {}

  /** Listing the fonts is slow, so it waits until some text needs it. */
  private static final class Installed {
    static final List<Font> FONTS =
        Arrays.stream(
                GraphicsEnvironment.getLocalGraphicsEnvironment().getAvailableFontFamilyNames())
            .sorted(
                Comparator.comparing((String name) -> !name.contains("Sans CJK SC"))
                    .thenComparing(name -> !name.contains("Sans"))
                    .thenComparing(Comparator.naturalOrder()))
            .map(name -> new Font(name, Font.PLAIN, 1))
            .toList();
  }

  /** The usual font if it will do or nothing better is installed, and else one like it. */
  static Font covering(String text, Font usual) {
    String visible = text.replaceAll("\\p{Cntrl}", "");
    if (usual.canDisplayUpTo(visible) < 0) {
      return usual;
    }
    for (Font font : Installed.FONTS) {
      if (font.canDisplayUpTo(visible) < 0) {
        return font.deriveFont(usual.getStyle(), usual.getSize2D());
      }
    }
    visible.codePoints().filter(point -> !usual.canDisplay(point)).forEach(MISSING::add);
    return usual;
  }

  /** One sentence for all that this process has drawn as boxes. */
  public static Optional<String> warning() {
    return MISSING.stream()
        .findFirst()
        .map(
            point ->
                "Warning: no installed font has some characters, such as '"
                    + Character.toString(point)
                    + "', so the charts show boxes for them. For Chinese, Japanese and Korean,"
                    + " install Noto CJK (on Debian: apt install fonts-noto-cjk).");
  }
}
