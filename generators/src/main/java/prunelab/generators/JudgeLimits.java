package prunelab.generators;

import java.util.function.Predicate;

/**
 * The inputs that a problem's real judge may pose. A program that the judge accepts may do anything
 * on others, so it is not to be blamed there.
 *
 * @param <I> the problem's instances
 * @param summary the limits in a few words, for messages
 * @param maxSize the largest {@code --size} that the judge can pose
 * @param admits whether an instance keeps every limit, its size among them
 */
public record JudgeLimits<I>(String summary, int maxSize, Predicate<I> admits) {
  /** For a problem without a judge. */
  public static <I> JudgeLimits<I> none() {
    return new JudgeLimits<>("none", Integer.MAX_VALUE, instance -> true);
  }
}
