import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import prunelab.generators.Dice;
import prunelab.generators.Family;
import prunelab.generators.Generator;
import prunelab.input.Framing;
import prunelab.input.Tokens;
import prunelab.search.Goal;
import prunelab.search.Problem;
import prunelab.search.Sampling;
import prunelab.search.Scene;
import prunelab.search.Search;
import prunelab.search.Solution;
import prunelab.search.Sorting;
import prunelab.search.Switchboard;
import prunelab.search.Technique;
import prunelab.search.WrongAnswerException;

/** Subset sum: the heaviest choice of items that stays within a capacity. */
public final class SubsetSum implements Problem<SubsetSum.Bag, SubsetSum.Choice>, Generator<SubsetSum.Bag> {
  record Bag(int capacity, int[] items) {}

  /** The witness is the chosen items' indices, as bits, among the items in the search's order. */
  record Choice(int total, int[] items, long chosen) implements Solution {
    @Override public String answer() { return Integer.toString(total); }
  }

  enum Rule implements Technique { LARGEST_FIRST, SUPPLY_BOUND }

  private static final int HEAVIEST = 1_000_000;
  private static final Switchboard SWITCHBOARD = Switchboard.builder()
      .tweak(Rule.LARGEST_FIRST, "Decide on heavy items first")
      .cut(Rule.SUPPLY_BOUND, "Fail if even all remaining items cannot beat the best so far")
      .step("blog", "Only the bound", Rule.SUPPLY_BOUND)
      .sampled(Sampling.FIRST_OR_BEST.guidedBy(Rule.SUPPLY_BOUND))
      .build();

  @Override public String name() { return "subset-sum"; }

  @Override public String summary() { return "The largest sum of items that is at most the capacity"; }

  @Override public Switchboard switchboard() { return SWITCHBOARD; }

  @Override public Framing framing() { return Framing.END_OF_FILE; }

  @Override public Bag read(Tokens in) {
    int[] items = new int[in.nextInt("the number of items", 1, 60)];
    int capacity = in.nextInt("the capacity", 0, 60 * HEAVIEST);
    Arrays.setAll(items, i -> in.nextInt("an item", 1, HEAVIEST));
    return new Bag(capacity, items);
  }

  @Override public String write(Bag bag) { return bag.items.length + " " + bag.capacity + "\n" + Solution.spaced(bag.items) + "\n"; }

  @Override public Goal goal() { return Goal.MOST; }
  @Override public int size(Bag bag) { return bag.items.length; }

  @Override public Choice solve(Bag bag, Search search) {
    int[] items = bag.items.clone();
    if (search.uses(Rule.LARGEST_FIRST)) {
      // Any order meets every choice. With heavy items first, the supply runs low soonest.
      Sorting.descending(items);
    }
    return decide(new Bag(bag.capacity, items), 0, 0, 0, Arrays.stream(items).sum(), new Choice(0, items, 0), search);
  }

  /** The better of {@code best} and all ways to decide on the items from {@code next} on. */
  private static Choice decide(Bag bag, int next, long chosen, int total, int supply, Choice best, Search search) {
    search.enter(next);
    if (next == bag.items.length) {
      return total > best.total && search.found() ? new Choice(total, bag.items, chosen) : best;
    }
    if (search.uses(Rule.SUPPLY_BOUND) && total + supply <= best.total) {
      // No choice from here on can weigh more than all that is left.
      search.cut(Rule.SUPPLY_BOUND, next);
      return best;
    }
    int item = bag.items[next];
    if (total + item <= bag.capacity && search.tries(next, "+%d", item)) {
      best = decide(bag, next + 1, chosen | 1L << next, total + item, supply - item, best, search);
    }
    return search.tries(next, "not %2$d", 0, item) ? decide(bag, next + 1, chosen, total, supply - item, best, search) : best;
  }

  @Override public void check(Bag bag, Choice choice) {
    int sum = IntStream.range(0, choice.items.length).filter(i -> (choice.chosen >> i & 1) == 1).map(i -> choice.items[i]).sum();
    WrongAnswerException.require(sum == choice.total && sum <= bag.capacity, "the chosen items weigh " + sum);
  }

  @Override public Scene scene(Bag bag) {
    return Scene.bins(Arrays.stream(bag.items).asLongStream(), path -> {
      long item = Scene.last(path).first();
      return new Scene.Mark(0, Long.toString(item), (double) item / Math.max(1, bag.capacity), "A bag that holds " + bag.capacity + ".");
    });
  }

  @Override public SubsetSum problem() { return this; }

  @Override public List<Family<Bag>> families() {
    return List.of(new Family<>("uniform", "Random items, and room for about two thirds", 1, 60, List.of(),
        (size, params, dice) -> new Bag(size * HEAVIEST / 3, dice.many(size, 1, HEAVIEST))));
  }

  @Override public Defaults defaults() { return new Defaults(List.of("plain", "blog", "best"), List.of(10, 14, 18, 22), 5, Duration.ofMillis(200)); }

  @Override public Bag mutate(Bag bag, int maxSize, Dice dice) {
    int[] items = Arrays.copyOf(bag.items, bag.items.length - (dice.percent(10) ? 1 : 0));
    if (items.length > 0) {
      items[dice.between(0, items.length - 1)] = dice.between(1, HEAVIEST);
    }
    return new Bag(bag.capacity, items);
  }
}
