package prunelab.search;

import java.util.List;

/**
 * What an estimate needs to know of a search and its techniques.
 *
 * @param visitsAll whether it goes on in the same way whatever solutions it finds, as a count does
 * @param guides techniques that remove only moves under which the search would find nothing, and
 *     keep the order of the rest
 * @param sameTree techniques that only make nodes cheaper
 * @param memos techniques under which a subtree depends on what was searched before it, and so
 *     cannot be sampled
 */
public record Sampling(
    boolean visitsAll, List<Technique> guides, List<Technique> sameTree, List<Technique> memos) {
  /** A search that stops at its first solution, or bounds the rest by its best. */
  public static final Sampling FIRST_OR_BEST = new Sampling(false, List.of(), List.of(), List.of());

  /** A search that counts all solutions. */
  public static final Sampling COUNT = new Sampling(true, List.of(), List.of(), List.of());

  public Sampling guidedBy(Technique... techniques) {
    return new Sampling(visitsAll, List.of(techniques), sameTree, memos);
  }

  public Sampling withSameTree(Technique... techniques) {
    return new Sampling(visitsAll, guides, List.of(techniques), memos);
  }

  public Sampling withMemos(Technique... techniques) {
    return new Sampling(visitsAll, guides, sameTree, List.of(techniques));
  }
}
