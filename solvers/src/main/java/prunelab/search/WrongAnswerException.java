package prunelab.search;

/** A checker's verdict that a solution does not hold. */
public final class WrongAnswerException extends RuntimeException {
  public WrongAnswerException(String fault) {
    super(fault);
  }

  /** Rejects the solution, for the given reason, unless the condition holds. */
  public static void require(boolean condition, String fault) {
    if (!condition) {
      throw new WrongAnswerException(fault);
    }
  }
}
