package prunelab.generators;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import prunelab.input.Names;
import prunelab.search.Problem;

/**
 * A problem together with the instances to try it on. Registering one in the {@link Catalog} gives
 * the problem every command.
 *
 * @param <I> the problem's instances
 */
public interface Generator<I> {
  Problem<I, ?> problem();

  /** The families; the first is the default. */
  List<Family<I>> families();

  /**
   * What a sweep runs where the user says nothing. It should tell the configs apart within seconds.
   */
  Defaults defaults();

  /**
   * A small random change to an instance, for {@code hunt}. Some changes should make it smaller.
   * The result may be invalid or over the size; the hunt then drops it. By default it is a fresh
   * instance, which makes the hunt blind.
   */
  default I mutate(I instance, int maxSize, Dice dice) {
    Family<I> family = families().get(0);
    return family
        .maker()
        .make(
            Math.max(family.minSize(), problem().size(instance)), family.settings(Map.of()), dice);
  }

  /** The sizes and values that the real judge's statement allows. */
  default JudgeLimits<I> judgeLimits() {
    return JudgeLimits.none();
  }

  /**
   * Whether the instance keeps the judge's promises that hold at any size, such as that there is a
   * solution. A hunt skips others. Sizes and values are the matter of {@link #judgeLimits}.
   */
  default boolean judgeAllows(I instance) {
    return true;
  }

  default Family<I> family(String name) {
    return Names.find("family", name, families(), Family::name);
  }

  /**
   * The default sweep of a problem.
   *
   * @param configs as {@code --configs} spells them
   * @param count instances of each size
   * @param picture the instances that show the problem best, for a sweep that names none
   */
  record Defaults(
      List<String> configs, List<Integer> sizes, int count, Duration timeLimit, Picture picture) {
    public Defaults(List<String> configs, List<Integer> sizes, int count, Duration timeLimit) {
      this(configs, sizes, count, timeLimit, new Picture(List.of(), sizes, count));
    }
  }

  /** Instances of some families, or of the first if none is named. */
  record Picture(List<String> families, List<Integer> sizes, int count) {}
}
