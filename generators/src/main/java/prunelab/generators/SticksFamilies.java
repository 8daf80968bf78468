package prunelab.generators;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import prunelab.input.BadInputException;
import prunelab.input.Parameter;
import prunelab.input.Settings;
import prunelab.problems.sticks.Sticks;

/** Instances of {@link Sticks}; the size is the number of pieces. */
public final class SticksFamilies implements Generator<int[]> {
  private static final Parameter LONGEST =
      new Parameter("longest", 50, 1, Sticks.MAX_LENGTH, "The greatest length of a piece");
  private static final Parameter PER_STICK =
      new Parameter("per-stick", 4, 2, Sticks.MAX_PIECES, "The mean number of pieces in a stick");
  private static final Parameter LENGTHS =
      new Parameter(
          "lengths", 5, 1, Sticks.MAX_PIECES, "How many lengths the pieces are drawn from");

  @Override
  public Sticks problem() {
    return new Sticks();
  }

  @Override
  public List<Family<int[]>> families() {
    return List.of(
        family(
            "uniform",
            "Lengths from 1 to the longest",
            List.of(LONGEST),
            (size, params, dice) -> dice.many(size, 1, params.getInt(LONGEST))),
        family(
            "narrow",
            "Lengths from half the longest up, which makes sums hard to hit",
            List.of(LONGEST),
            SticksFamilies::narrow),
        family(
            "planted",
            "Equal sticks, cut at random",
            List.of(LONGEST, PER_STICK),
            SticksFamilies::planted),
        family(
            "duplicates",
            "Few different lengths",
            List.of(LONGEST, LENGTHS),
            SticksFamilies::duplicates));
  }

  @Override
  public JudgeLimits<int[]> judgeLimits() {
    return new JudgeLimits<>(
        "at most 65 pieces, of length at most 50",
        65,
        pieces -> pieces.length <= 65 && Arrays.stream(pieces).allMatch(piece -> piece <= 50));
  }

  @Override
  public Defaults defaults() {
    return new Defaults(
        List.of("L00..L07", "L09", "L12", "best"),
        List.of(8, 12, 16, 20, 24, 28, 32),
        12,
        Duration.ofMillis(10),
        new Picture(List.of("planted"), List.of(12, 20, 32, 40, 48), 8));
  }

  @Override
  public int[] mutate(int[] pieces, int maxSize, Dice dice) {
    return Arrays.stream(
            Mutations.items(
                Arrays.stream(pieces).asLongStream().toArray(), maxSize, LONGEST.byDefault(), dice))
        .mapToInt(Math::toIntExact)
        .toArray();
  }

  private static Family<int[]> family(
      String name, String summary, List<Parameter> parameters, Family.Maker<int[]> maker) {
    return new Family<>(name, summary, 1, Sticks.MAX_PIECES, parameters, maker);
  }

  private static int[] narrow(int size, Settings params, Dice dice) {
    int longest = params.getInt(LONGEST);
    return dice.many(size, (longest + 1) / 2, longest);
  }

  private static int[] duplicates(int size, Settings params, Dice dice) {
    int[] lengths = dice.many(params.getInt(LENGTHS), 1, params.getInt(LONGEST));
    return Arrays.stream(dice.many(size, 0, lengths.length - 1)).map(i -> lengths[i]).toArray();
  }

  /** The answer is at most the total over {@code max(1, size / per-stick)} sticks. */
  private static int[] planted(int size, Settings params, Dice dice) {
    int longest = params.getInt(LONGEST);
    int sticks = Math.max(1, size / params.getInt(PER_STICK));
    int fewest = size / sticks;
    int most = (size + sticks - 1) / sticks;
    int length = Math.max(most, fewest * (longest + 1) / 2);
    if (length > fewest * longest) {
      throw new BadInputException(
          "family planted: "
              + size
              + " pieces of length 1 cannot make "
              + sticks
              + " equal sticks");
    }
    int[] pieces = new int[size];
    int next = 0;
    for (int stick = 0; stick < sticks; stick++) {
      int room = length;
      for (int later = (stick < size % sticks ? most : fewest) - 1; later >= 0; later--) {
        // Leave as much as the later pieces of this stick can cover, and no less than they need.
        int min = Math.max(1, room - later * longest);
        int max = Math.min(longest, room - later);
        pieces[next] = dice.between(min, max);
        room -= pieces[next++];
      }
    }
    return dice.shuffle(pieces);
  }
}
