package prunelab.reports.tree;

import java.awt.Color;
import java.awt.Graphics2D;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/** One search in a {@link TreePicture}. */
interface TreePanel {
  /** The height of one depth, where there is room. */
  int LEVEL = 40;

  int TALLEST = 520;

  /** The form that suits the search. The colours are by technique. */
  static TreePanel of(Trace trace, List<Trace> all, Function<String, Color> colours) {
    if (trace.hasQueue()) {
      SortedMap<Integer, Long> envelope = new TreeMap<>();
      all.forEach(
          other ->
              other.levels().forEach((level, count) -> envelope.merge(level, count, Math::max)));
      return new LevelBars(trace.levels(), envelope);
    }
    return LabelledTree.fits(trace.root())
        ? new LabelledTree(trace.root(), colours)
        : new Icicle(trace.root(), colours);
  }

  /** How to read the panel. */
  String key();

  int height();

  default int leastWidth() {
    return 0;
  }

  void paint(Graphics2D g, int width);
}
