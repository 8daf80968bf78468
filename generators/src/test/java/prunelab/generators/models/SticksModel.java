package prunelab.generators.models;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The binary search, the jump table and the merged bounds must change nothing. */
final class SticksModel extends Model<int[]> {
  private int length;

  @Override
  void search(int[] given) {
    List<Integer> pieces = new ArrayList<>(Arrays.stream(given).boxed().toList());
    if (on("largest-first")) {
      pieces.sort(Comparator.reverseOrder());
    }
    int total = Arrays.stream(given).sum();
    for (length = Collections.max(pieces); ; length++) {
      if (total % length == 0
          && (cuts("half-sum", 2 * length > total) || fill(pieces, length, 0))) {
        return;
      }
    }
  }

  /** {@code resume} is the gap in {@code left} from which this stick's last piece came. */
  private boolean fill(List<Integer> left, int room, int resume) {
    node();
    if (room == 0 && !on("merged-boundary")) {
      return fill(left, length, 0);
    }
    if (left.isEmpty()) {
      return true;
    }
    int gap = room == 0 ? length : room;
    Set<Integer> failed = new HashSet<>();
    for (int i = on("resume-index") && room > 0 ? resume : 0; i < left.size(); i++) {
      int piece = left.get(i);
      if (piece > gap || cuts("skip-equal", failed.contains(piece))) {
        continue;
      }
      List<Integer> rest = new ArrayList<>(left);
      rest.remove(i);
      if (fill(rest, gap - piece, i)) {
        return true;
      }
      if (cuts("exact-fit", piece == room) || cuts("first-piece", gap == length)) {
        return false;
      }
      failed.add(piece);
    }
    return false;
  }
}
