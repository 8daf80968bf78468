package prunelab.generators.models;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import prunelab.problems.cats.Herd;

final class CatsModel extends Model<Herd> {
  private long capacity;
  private long total;
  private long fewest = Integer.MAX_VALUE;

  @Override
  void search(Herd herd) {
    capacity = herd.capacity();
    total = Arrays.stream(herd.weights()).sum();
    List<Long> cats = new ArrayList<>(Arrays.stream(herd.weights()).boxed().toList());
    if (on("largest-first")) {
      cats.sort(Comparator.reverseOrder());
    }
    seat(cats, List.of());
  }

  private void seat(List<Long> cats, List<Long> loads) {
    node();
    if (cuts("cost-bound", loads.size() > fewest) || cuts("strict-bound", loads.size() == fewest)) {
      return;
    }
    if (cats.isEmpty()) {
      fewest = Math.min(fewest, loads.size());
      return;
    }
    long cat = cats.get(0);
    List<Long> rest = cats.subList(1, cats.size());
    for (int car = 0; car < loads.size(); car++) {
      long load = loads.get(car);
      if (load + cat <= capacity && !cuts("skip-equal-loads", loads.indexOf(load) < car)) {
        List<Long> next = new ArrayList<>(loads);
        next.set(car, load + cat);
        seat(rest, next);
        if (cuts("sum-bound", (fewest - 1) * capacity < total)) {
          return;
        }
      }
    }
    seat(rest, with(loads, cat));
  }
}
