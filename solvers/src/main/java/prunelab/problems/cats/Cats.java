package prunelab.problems.cats;

import static prunelab.search.WrongAnswerException.require;

import java.util.Arrays;
import prunelab.input.CaseReader;
import prunelab.input.Framing;
import prunelab.input.Tokens;
import prunelab.search.Goal;
import prunelab.search.Move;
import prunelab.search.Problem;
import prunelab.search.Scene;
import prunelab.search.Search;
import prunelab.search.Solution;
import prunelab.search.Switchboard;

/** The cats problem. */
public final class Cats implements Problem<Herd, Seating> {
  public static final int MAX_CATS = 10_000;
  public static final long MAX_CAPACITY = 1_000_000_000_000L;

  @Override
  public String name() {
    return "cats";
  }

  @Override
  public String summary() {
    return "The fewest cars of capacity W that carry all cats (bin packing)";
  }

  @Override
  public Switchboard switchboard() {
    return CatsTechnique.SWITCHBOARD;
  }

  @Override
  public Framing framing() {
    return Framing.END_OF_FILE;
  }

  @Override
  public Herd read(Tokens in) {
    return HerdReader.plain(in);
  }

  @Override
  public CaseReader<Herd> reader(Tokens in) {
    return new HerdReader(in);
  }

  @Override
  public String write(Herd herd) {
    return herd.weights().length
        + " "
        + herd.capacity()
        + "\n"
        + Solution.spaced(herd.weights())
        + "\n";
  }

  @Override
  public int size(Herd herd) {
    return herd.weights().length;
  }

  @Override
  public Seating solve(Herd herd, Search search) {
    return search.isTuned()
        ? CatsByPacking.fewestCars(herd, search)
        : new CatsSearch(herd, search).fewestCars();
  }

  @Override
  public Goal goal() {
    return Goal.LEAST;
  }

  @Override
  public void check(Herd herd, Seating seating) {
    long[] seated = seating.weights();
    require(
        Arrays.equals(
            Arrays.stream(herd.weights()).sorted().toArray(),
            Arrays.stream(seated).sorted().toArray()),
        "the cars do not hold the given cats");
    long[] loads = new long[seating.cars()];
    for (int cat = 0; cat < seated.length; cat++) {
      int car = seating.carOf()[cat];
      require(car >= 0 && car < loads.length, "a cat has no car");
      loads[car] += seated[cat];
      require(loads[car] <= herd.capacity(), "a car is overloaded");
    }
  }

  @Override
  public Scene scene(Herd herd) {
    return Scene.bins(
        Arrays.stream(herd.weights()),
        path -> {
          Move move = Scene.last(path);
          return new Scene.Mark(
              (int) Math.max(0, move.second() - 1),
              Long.toString(move.first()),
              (double) move.first() / (double) herd.capacity(),
              "Cars that carry " + herd.capacity() + ".");
        });
  }
}
