package prunelab.reports.folder;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where an instance came from.
 *
 * @param instance unique within a suite and the same under every config; it ends in {@code #K}, the
 *     number of the case in its file or batch
 * @param family the generator's name, or the user's file
 * @param params such as {@code colours=8;spread=2}, or empty
 * @param seed null for a case from a file
 * @param caseId equal for instances that are the very same case; empty before format 3
 */
public record Origin(
    String instance, String family, int size, String params, @Nullable Long seed, String caseId) {
  public Origin(String instance, String family, int size, String params, @Nullable Long seed) {
    this(instance, family, size, params, seed, "");
  }

  @Override
  public boolean equals(@Nullable Object object) {
    return this == object
        || (object instanceof Origin other
            && instance.equals(other.instance)
            && family.equals(other.family)
            && size == other.size
            && params.equals(other.params)
            && Objects.equals(seed, other.seed)
            && caseId.equals(other.caseId));
  }

  /** The name alone, as a report looks each instance up a hundred times. */
  @Override
  public int hashCode() {
    return instance.hashCode();
  }
}
