package prunelab.problems.chains;

import static prunelab.search.WrongAnswerException.require;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import prunelab.input.Framing;
import prunelab.input.Tokens;
import prunelab.search.Goal;
import prunelab.search.Move;
import prunelab.search.Problem;
import prunelab.search.Scene;
import prunelab.search.Search;
import prunelab.search.Switchboard;

/** The addition chains problem. An instance is the number to reach. */
public final class AdditionChains implements Problem<Integer, Chain> {
  public static final int MAX_TARGET = 10_000_000;

  @Override
  public String name() {
    return "addition-chains";
  }

  @Override
  public String summary() {
    return "A shortest chain from 1 to n in which each element is a sum of two earlier ones";
  }

  @Override
  public Switchboard switchboard() {
    return ChainsTechnique.SWITCHBOARD;
  }

  @Override
  public Framing framing() {
    return Framing.endingWith("0");
  }

  @Override
  public Integer read(Tokens in) {
    return in.nextInt("n", 1, MAX_TARGET);
  }

  @Override
  public String write(Integer target) {
    return target + "\n";
  }

  @Override
  public int size(Integer target) {
    return target;
  }

  @Override
  public Chain solve(Integer target, Search search) {
    return search.isTuned()
        ? search.shared(ChainsByBounds.class, new ChainsByBounds()).shortest(target, search)
        : new ChainsSearch(target, search).shortest();
  }

  @Override
  public Goal goal() {
    return Goal.LEAST;
  }

  @Override
  public void check(Integer target, Chain chain) {
    int[] elements = chain.elements();
    require(elements.length > 0 && elements[0] == 1, "the chain does not start at 1");
    require(elements[elements.length - 1] == target, "the chain does not end at " + target);
    Set<Integer> earlier = new HashSet<>(Set.of(1));
    for (int i = 1; i < elements.length; i++) {
      int element = elements[i];
      require(element > elements[i - 1], "the chain does not ascend at " + element);
      require(
          earlier.stream().anyMatch(part -> earlier.contains(element - part)),
          element + " is no sum of two earlier elements");
      earlier.add(element);
    }
  }

  @Override
  public boolean outputIsWitness() {
    return true;
  }

  @Override
  public String answerIn(Integer target, String line) {
    Chain chain = new Chain(Stream.of(line.split(" ")).mapToInt(Integer::parseInt).toArray());
    check(target, chain);
    return chain.answer();
  }

  @Override
  public Scene scene(Integer target) {
    return Scene.sequence(
        path ->
            new Scene.Mark(
                0, path.size() == 1 ? "1" : Scene.last(path).text(), 0, note(path, target)));
  }

  /** The search takes no step to the target itself: it only asks whether that is a sum. */
  private static String note(List<Move> path, int target) {
    List<Long> chain =
        Stream.concat(Stream.of(1L), path.stream().skip(1).map(Move::first)).toList();
    return chain.stream()
        .filter(
            element -> chain.size() + 1 == path.get(0).first() && chain.contains(target - element))
        .findFirst()
        .map(
            element ->
                "The last step is " + element + " + " + (target - element) + " = " + target + ".")
        .orElse("A chain of " + path.get(0).first() + " elements is to reach " + target + ".");
  }
}
