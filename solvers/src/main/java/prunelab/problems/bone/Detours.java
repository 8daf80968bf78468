package prunelab.problems.bone;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import prunelab.search.Search;

/**
 * Bends a path towards a wanted length. A move wanders at random from a cell of the path until it
 * meets the path again, and that detour replaces the stretch between. It is kept if the length
 * comes no further from the wanted one, and now and then if it does (Metropolis's rule). This finds
 * most paths that exist quickly, but never shows that there is none.
 */
final class Detours {
  private static final int OFF_PATH = -1;
  private static final int ON_DETOUR = -2;
  private static final int WALL = -3;

  /** Any warmer, and the path shrinks as fast as it grows before the maze is full. */
  private static final double TEMPERATURE = 0.35;

  private final Search search;
  private final int[] steps;
  private final int wanted;
  private final SplittableRandom random = new SplittableRandom(1);
  private final int[] path;
  private final int[] detour;

  /** For each cell, its index in the path or one of the three marks. */
  private final int[] place;

  private int length;

  /** The first path is the cells from the start to the door. */
  Detours(byte[] cells, int[] steps, int[] first, int wanted, Search search) {
    this.search = search;
    this.steps = steps;
    this.wanted = wanted;
    path = Arrays.copyOf(first, cells.length);
    detour = new int[cells.length];
    place = new int[cells.length];
    for (int cell = 0; cell < cells.length; cell++) {
      place[cell] = cells[cell] == BoneMaze.WALL ? WALL : OFF_PATH;
    }
    length = first.length - 1;
    number(0, length);
  }

  /** Makes up to so many more moves. Returns the path if it has the wanted length, or else null. */
  int @Nullable [] bend(long moves) {
    for (long move = 0; move < moves && length != wanted; move++) {
      search.enter();
      wander(random.nextInt(length + 1));
    }
    return length == wanted ? Arrays.copyOf(path, length + 1) : null;
  }

  private void wander(int from) {
    int size = 0;
    int cell = path[from] + steps[random.nextInt(4)];
    while (place[cell] == OFF_PATH) {
      place[cell] = ON_DETOUR;
      detour[size++] = cell;
      int direction = random.nextInt(4);
      for (int tried = 1; tried < 4 && isBlocked(cell + steps[direction], from); tried++) {
        direction = (direction + 1) & 3;
      }
      cell += steps[direction];
    }
    for (int i = 0; i < size; i++) {
      place[detour[i]] = OFF_PATH;
    }
    search.work(size);
    int to = place[cell];
    int skipped = Math.abs(to - from) - 1;
    if (to >= 0 && to != from && size + skipped > 0 && accepts(size - skipped)) {
      splice(from, to, size);
    }
  }

  private boolean isBlocked(int cell, int from) {
    return place[cell] < OFF_PATH || place[cell] == from;
  }

  private boolean accepts(int growth) {
    int worsening = Math.abs(length + growth - wanted) - Math.abs(length - wanted);
    return worsening <= 0 || random.nextDouble() < Math.exp(-worsening / TEMPERATURE);
  }

  private void splice(int from, int to, int size) {
    int low = Math.min(from, to);
    int high = Math.max(from, to);
    for (int i = low + 1; i < high; i++) {
      place[path[i]] = OFF_PATH;
    }
    int growth = low + 1 + size - high;
    System.arraycopy(path, high, path, high + growth, growth == 0 ? 0 : length + 1 - high);
    for (int i = 0; i < size; i++) {
      path[low + 1 + i] = detour[from < to ? i : size - 1 - i];
    }
    length += growth;
    number(low + 1, growth == 0 ? high : length);
  }

  private void number(int first, int last) {
    search.work(last - first);
    for (int i = first; i <= last; i++) {
      place[path[i]] = i;
    }
  }
}
