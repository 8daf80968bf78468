package prunelab.reports.drawing;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import prunelab.reports.folder.BadFolderException;
import prunelab.reports.text.Plural;

/**
 * How the user wants some charts to look.
 *
 * @param charts the names of those that it applies to; empty for all
 * @param size null for each chart's own
 * @param title null for each chart's own, and empty for none
 * @param notes whether the notes under a plot stay
 */
public record Styling(
    List<String> charts, @Nullable Size size, @Nullable String title, boolean notes) {
  public static final Styling NONE = new Styling(List.of(), null, null, true);

  /** What to draw for each of a report's charts, by name. */
  Map<String, Drawing> apply(Map<String, Layout> all) {
    Map<String, Layout> chosen = new LinkedHashMap<>();
    for (String name : charts.isEmpty() ? all.keySet() : charts) {
      Layout layout = all.get(name);
      if (layout == null) {
        throw new BadFolderException("unknown chart '" + name + "'; " + choices(all));
      }
      layout = title == null ? layout : layout.titled(title);
      chosen.put(name, notes ? layout : layout.withoutNotes());
    }
    if (title != null && !title.isEmpty() && charts.isEmpty() && all.size() > 1) {
      throw new BadFolderException(
          "--title needs --chart NAME to say which chart it is for; " + choices(all));
    }
    Map<String, Drawing> drawings = new LinkedHashMap<>(all);
    drawings.putAll(chosen);
    if (size != null) {
      Size wanted = size;
      requireRoom(chosen, wanted);
      chosen.forEach((name, layout) -> drawings.put(name, new Fitted(layout, wanted)));
    }
    return drawings;
  }

  private static String choices(Map<String, Layout> all) {
    return all.isEmpty()
        ? "this report has no charts"
        : "expected one of " + String.join(", ", all.keySet());
  }

  private void requireRoom(Map<String, Layout> chosen, Size wanted) {
    List<String> cramped =
        chosen.entrySet().stream()
            .filter(chart -> !wanted.holds(Fitted.least(chart.getValue())))
            .map(Map.Entry::getKey)
            .toList();
    if (!cramped.isEmpty()) {
      throw new BadFolderException(
          wanted
              + " is too small to read "
              + cramped.get(0)
              + (cramped.size() > 1 ? " and " + Plural.of(cramped.size() - 1, "other chart") : "")
              + "; the least size is "
              + chosen.values().stream().map(Fitted::least).reduce(new Size(0, 0), Size::union)
              + (notes ? ". It may be less with --no-notes" : "")
              + (chosen.size() > 1 ? ". To size only some charts, name them with --chart" : ""));
    }
  }
}
