package prunelab.reports.drawing;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import prunelab.reports.folder.OwnFiles;

/**
 * A drawing as the content of its files.
 *
 * @param stem their path within a folder, without the extension
 * @param svg null unless it was asked for
 */
public record Rendering(String stem, byte[] png, byte @Nullable [] svg) {
  /** The names of the files of such a drawing, with the PNG first. */
  public static List<String> names(String stem, boolean svg) {
    return svg ? List.of(stem + ".png", stem + ".svg") : List.of(stem + ".png");
  }

  /** The drawing comes late, because the check of the fonts must precede all other use of AWT. */
  public static Rendering of(String stem, boolean svg, Supplier<Drawing> source)
      throws IOException {
    Fonts.require();
    Drawing drawing = source.get();
    return new Rendering(stem, Png.of(drawing), svg ? Svg.of(drawing) : null);
  }

  /** By their names. */
  public Map<String, byte[]> files() {
    return svg == null
        ? Map.of(stem + ".png", png)
        : Map.of(stem + ".png", png, stem + ".svg", svg);
  }

  /** Returns the PNG. An SVG of ours that would show an earlier drawing is removed. */
  public Path writeTo(OwnFiles folder) throws IOException {
    folder.write(files());
    folder.remove(name -> svg == null && name.equals(stem + ".svg"));
    return folder.directory().resolve(stem + ".png");
  }
}
