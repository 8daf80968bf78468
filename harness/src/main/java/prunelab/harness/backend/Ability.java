package prunelab.harness.backend;

/** What a back end may be able to do. */
public enum Ability {
  /** It stops a run after so many nodes, and has no start-up that a time limit must allow for. */
  LIMITS_NODES,
  ESTIMATES,
  /** A checker passes each of its answers, with no need of the right one. */
  CHECKS_ANSWERS,
  /** That check proves the answer's value, which so beats every worse one. */
  PROVES_ANSWERS,
  /** Its checker can hold an output against that of another config. */
  CHECKS_AGAINST_OTHERS,
  /** Each repeat is another search, so every one runs. */
  TAKES_A_SEED,
  /** A further config needs no build. */
  SWITCHES_FREELY,
  /** Its digests cover all of its code, and its runs cannot disturb one another. */
  IS_SELF_CONTAINED
}
