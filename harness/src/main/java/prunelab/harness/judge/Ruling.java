package prunelab.harness.judge;

import org.jspecify.annotations.Nullable;
import prunelab.harness.runner.Result;

/**
 * A result as it stands against the others of its case.
 *
 * @param against the answer that convicts or disputes it, if one does
 */
public record Ruling(Result result, @Nullable Testimony against) {}
