package prunelab.harness.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;
import prunelab.input.BadInputException;
import prunelab.reports.drawing.Size;
import prunelab.reports.drawing.Styling;

/** How charts look on a slide or in a paper. */
final class ChartOptions {
  @Option(
      names = "--chart",
      split = ",",
      paramLabel = "NAME",
      description =
          "The charts that the next four options apply to, by their names in charts/ (default: all).")
  private List<String> charts = new ArrayList<>();

  @Option(
      names = "--chart-size",
      paramLabel = "WxH",
      converter = Pixels.class,
      description = "Their size in pixels, such as 1280x720.")
  private @Nullable Size size;

  @Option(names = "--title", paramLabel = "TEXT", description = "A title in place of their own.")
  private @Nullable String title;

  @Option(names = "--no-title", description = "Leave out their titles.")
  private boolean noTitle;

  @Option(names = "--no-notes", description = "Leave out the notes under their plots.")
  private boolean noNotes;

  Styling styling() {
    if (noTitle && title != null) {
      throw new BadInputException("found both --title and --no-title; expected one of them");
    }
    if (!charts.isEmpty() && size == null && title == null && !noTitle && !noNotes) {
      throw new BadInputException(
          "--chart only chooses charts; expected --chart-size, --title, --no-title or --no-notes with it");
    }
    return new Styling(
        charts.stream().map(name -> name.replaceAll("^.*/|\\.(png|svg)$", "")).toList(),
        size,
        noTitle ? "" : title,
        !noNotes);
  }

  static final class Pixels implements ITypeConverter<Size> {
    /** A picture is held in memory, at four bytes a pixel. */
    private static final int MOST = 6000;

    @Override
    public Size convert(String text) {
      Matcher sides = Pattern.compile("(\\d{1,4})[xX×](\\d{1,4})").matcher(text);
      if (sides.matches()) {
        Size size = new Size(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)));
        if (Math.max(size.width(), size.height()) <= MOST) {
          return size;
        }
      }
      throw new TypeConversionException(
          "expected a width and a height of up to "
              + MOST
              + " pixels, such as 1280x720, found '"
              + text
              + "'");
    }
  }
}
