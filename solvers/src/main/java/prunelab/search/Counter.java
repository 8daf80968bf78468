package prunelab.search;

/** A count of the search's own choosing. {@link Search#counter} gives it a name and a column. */
public final class Counter {
  long count;

  Counter() {}

  public void add(long amount) {
    count += amount;
  }
}
