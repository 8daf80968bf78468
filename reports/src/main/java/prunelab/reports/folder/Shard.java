package prunelab.reports.folder;

/**
 * One of {@code count} parts of a plan, numbered from 1. It takes every count-th instance of each
 * suite.
 */
public record Shard(int number, int count) {
  public static final Shard WHOLE = new Shard(1, 1);

  public Shard {
    if (number < 1 || number > count) {
      throw new IllegalArgumentException("there is no shard " + number + " of " + count);
    }
  }

  /** Whether the shard runs the instance with this index, from 0. */
  public boolean holds(int instance) {
    return instance % count == number - 1;
  }

  /** How many of so many instances it runs. */
  public int share(int instances) {
    return (instances + count - number) / count;
  }

  @Override
  public String toString() {
    return number + "/" + count;
  }
}
