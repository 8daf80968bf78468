package prunelab.problems.keys;

import prunelab.search.Switchboard;
import prunelab.search.Technique;

/** The switches of {@link KeysSearch}. */
public enum KeysTechnique implements Technique {
  DEADLINE,
  USEFUL_KEYS;

  static final Switchboard SWITCHBOARD =
      Switchboard.builder()
          .cut(DEADLINE, "Stop when the queue reaches the deadline")
          .cut(USEFUL_KEYS, "Leave keys alone that open no door of this maze")
          .step("blog", "The post's program", DEADLINE)
          .buildWithTuned("A* with the shortest round of the essential keys as its bound");
}
