package prunelab.generators;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import prunelab.input.Parameter;
import prunelab.input.Settings;
import prunelab.problems.candies.Candies;
import prunelab.problems.candies.Piles;

/** Instances of {@link Candies}; the size is the height of the piles. */
public final class CandiesFamilies implements Generator<Piles> {
  private static final Parameter COLOURS =
      new Parameter("colours", 10, 1, Candies.MAX_COLOUR, "The number of colours");

  @Override
  public Candies problem() {
    return new Candies();
  }

  @Override
  public List<Family<Piles>> families() {
    return List.of(
        new Family<>(
            "uniform",
            "Each candy has a random colour",
            1,
            Candies.MAX_HEIGHT,
            List.of(COLOURS),
            (size, params, dice) ->
                new Piles(dice.many(Piles.COUNT * size, 1, params.getInt(COLOURS)))),
        new Family<>(
            "planted",
            "Dealt along a game that pairs every candy",
            1,
            Candies.MAX_HEIGHT,
            List.of(COLOURS),
            CandiesFamilies::planted));
  }

  @Override
  public JudgeLimits<Piles> judgeLimits() {
    return new JudgeLimits<>(
        "a height of at most 40, and colours from 1 to 20",
        40,
        piles ->
            piles.height() <= 40
                && Arrays.stream(piles.colours()).allMatch(colour -> colour >= 1 && colour <= 20));
  }

  @Override
  public Defaults defaults() {
    return new Defaults(
        List.of("plain", "plain+upper-bound", "blog", "best"),
        List.of(1, 2, 3, 4, 6, 8, 12, 20),
        5,
        Duration.ofMillis(200));
  }

  @Override
  public Piles mutate(Piles piles, int maxSize, Dice dice) {
    int judgesColours = 20;
    int[] colours = piles.colours().clone();
    int one = dice.between(0, colours.length - 1);
    int other = dice.between(0, colours.length - 1);
    if (dice.percent(10)) {
      return new Piles(
          IntStream.range(0, colours.length)
              .filter(i -> i / Piles.COUNT != one / Piles.COUNT)
              .map(i -> colours[i])
              .toArray());
    } else if (dice.percent(50)) {
      colours[other] = colours[one];
      colours[one] = piles.colours()[other];
    } else {
      colours[one] = dice.percent(70) ? colours[other] : dice.between(1, judgesColours);
    }
    return new Piles(colours);
  }

  /** The answer is twice the height. */
  private static Piles planted(int height, Settings params, Dice dice) {
    int[] colours = new int[Piles.COUNT * height];
    int[] taken = new int[Piles.COUNT];
    List<Integer> basket = new ArrayList<>();
    int left = colours.length;
    for (int move : dice.permutation(colours.length)) {
      boolean mustPair = basket.size() == Candies.BASKET - 1 || basket.size() == left;
      Integer colour =
          mustPair
              ? basket.get(dice.between(0, basket.size() - 1))
              : dice.between(1, params.getInt(COLOURS));
      if (!basket.remove(colour)) {
        basket.add(colour);
      }
      int pile = move % Piles.COUNT;
      colours[Piles.COUNT * taken[pile]++ + pile] = colour;
      left--;
    }
    return new Piles(colours);
  }
}
