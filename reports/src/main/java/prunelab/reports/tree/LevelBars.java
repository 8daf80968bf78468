package prunelab.reports.tree;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.Collections;
import java.util.SortedMap;
import prunelab.reports.drawing.Text;
import prunelab.reports.text.Plural;

/**
 * A search with a queue, as a bar for the states on each level.
 *
 * @param envelope the most states that any panel has on each level, which sets the scales of all
 */
record LevelBars(SortedMap<Integer, Long> states, SortedMap<Integer, Long> envelope)
    implements TreePanel {
  private static final int TEXT_HEIGHT = 30;

  @Override
  public String key() {
    return "A bar is the states taken from the queue on one level. All panels have the same scales.";
  }

  @Override
  public int height() {
    return TALLEST;
  }

  @Override
  public void paint(Graphics2D g, int width) {
    // Where levels outnumber the pixels, the fullest stands for its neighbours.
    long first = Math.min(0, envelope.firstKey());
    long span = envelope.lastKey() - first;
    long levelsToABar = 1 + span / width;
    long[] bars = new long[1 + (int) (span / levelsToABar)];
    states.forEach(
        (level, count) -> {
          int bar = (int) ((level - first) / levelsToABar);
          bars[bar] = Math.max(bars[bar], count);
        });
    long most = Collections.max(envelope.values());
    double unit = (double) width / bars.length;
    double base = height() - TEXT_HEIGHT;
    g.setColor(Color.LIGHT_GRAY);
    for (int i = 0; i < bars.length; i++) {
      double bar = (base - TEXT_HEIGHT) * (double) bars[i] / (double) most;
      g.fill(new Rectangle2D.Double(i * unit, base - bar, unit > 4 ? unit - 1 : unit, bar));
    }
    Text.label("The fullest level has " + Plural.of(Collections.max(states.values()), "state"))
        .paint(g, 0, 12, Text.FLUSH_LEFT);
    Text.label("level " + first).paint(g, 0, base + 16, Text.FLUSH_LEFT);
    Text.label("level " + envelope.lastKey()).paint(g, width, base + 16, Text.FLUSH_RIGHT);
  }
}
