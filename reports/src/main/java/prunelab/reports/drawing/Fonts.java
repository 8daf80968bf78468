package prunelab.reports.drawing;

import java.awt.AWTError;
import java.awt.Font;
import java.awt.font.FontRenderContext;
import prunelab.reports.folder.BadFolderException;

/** The charts' typeface, and the check that this machine can draw it. */
public final class Fonts {
  private Fonts() {}

  /** Must come before any other use of AWT, which settles headless mode as it loads. */
  public static void goHeadless() {
    System.getProperties().putIfAbsent("java.awt.headless", "true");
  }

  /** Goes headless, and refuses a machine that cannot draw text. */
  public static void require() {
    goHeadless();
    try {
      if (width("0", plain(12)) > 0) {
        return;
      }
    } catch (LinkageError | InternalError | AWTError | RuntimeException e) {
      // Which of these it is depends on the JDK, and on whether fonts or libraries are missing.
      throw missing();
    }
    throw missing();
  }

  public static Font plain(int size) {
    return new Font(Font.SANS_SERIF, Font.PLAIN, size);
  }

  public static int width(String text, Font font) {
    FontRenderContext smooth = new FontRenderContext(null, true, false);
    return (int) Math.ceil(font.getStringBounds(text, smooth).getWidth());
  }

  private static BadFolderException missing() {
    return new BadFolderException(
        "Cannot draw charts, because Java finds no fonts. Install fontconfig and a font (on Debian: apt install fontconfig fonts-dejavu-core libharfbuzz0b)."
            + " Any CSV files are written already, and `prunelab report` can draw a sweep's charts later, here or on another machine.");
  }
}
