package prunelab.search;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Semaphore;

/**
 * What the cases of one file share while {@code solve} answers it: tables, and spare threads for a
 * large count. A measured run shares nothing, so that its nodes and time are its own.
 */
public final class Workspace {
  final Map<Class<?>, Object> tables = new HashMap<>();
  final Semaphore spareThreads;

  /**
   * Each thread that solves cases needs a workspace of its own. They may all draw on the same
   * spares.
   */
  public Workspace(Semaphore spareThreads) {
    this.spareThreads = spareThreads;
  }
}
