package prunelab.generators;

import java.util.List;
import prunelab.problems.flood.FloodFill;
import prunelab.problems.flood.Room;
import prunelab.search.Count;

final class FloodFillOracle implements Oracle<Room, Count> {
  @Override
  public FloodFill problem() {
    return new FloodFill();
  }

  @Override
  public List<Integer> smallSizes() {
    return List.of(1, 2, 5, 20, 63, 64, 65, 130);
  }

  /** Spreads the start's mark until nothing changes. */
  @Override
  public String bruteForce(Room room) {
    char[] rows = room.grid().rows().toCharArray();
    int stride = room.width() + 1;
    int count = 1;
    for (int before = 0; before < count; ) {
      before = count;
      for (int at = 0; at < rows.length; at++) {
        for (int beside : new int[] {at + 1, at - 1, at + stride, at - stride}) {
          if (rows[at] == '.' && beside >= 0 && beside < rows.length && rows[beside] == '@') {
            rows[at] = '@';
            count++;
          }
        }
      }
    }
    return "" + count;
  }

  @Override
  public Room hard() {
    return problem()
        .parse("3000 3000 @" + ".".repeat(2999) + (" " + ".".repeat(3000)).repeat(2999));
  }
}
