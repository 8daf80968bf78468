package prunelab.generators;

import java.util.List;
import java.util.Map;
import prunelab.input.BadInputException;
import prunelab.input.Parameter;
import prunelab.input.Settings;

/**
 * A way to make instances of a given size.
 *
 * @param <I> the problem's instances
 */
public record Family<I>(
    String name,
    String summary,
    int minSize,
    int maxSize,
    List<Parameter> parameters,
    Maker<I> maker) {

  /** Makes one instance, and takes all of its randomness from the dice. */
  @FunctionalInterface
  public interface Maker<I> {
    I make(int size, Settings params, Dice dice);
  }

  /** Checks the user's parameters, and fills in the defaults. */
  public Settings settings(Map<String, ? extends Number> given) {
    return Settings.of("parameter", parameters, given);
  }

  /** Refuses a size that the family cannot make. */
  public void requireSize(int size) {
    if (size < minSize || size > maxSize) {
      throw new BadInputException(
          "family "
              + name
              + ": expected a size from "
              + minSize
              + " to "
              + maxSize
              + ", found "
              + size);
    }
  }

  /**
   * The instance that these arguments fix, on any JVM.
   *
   * @param index from 1
   */
  public I instance(int size, Settings params, long seed, int index) {
    requireSize(size);
    // The parameters stay out of the seed, so a family can gain one and keep its instances.
    return maker.make(size, params, Dice.seeded(name.hashCode(), size, seed, index));
  }
}
