package prunelab.search;

/** How a search ended. */
public enum End {
  SOLVED,
  TIME_LIMIT,
  NODE_LIMIT,
  MEMORY_LIMIT
}
