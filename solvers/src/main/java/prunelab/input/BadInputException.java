package prunelab.input;

/** The user's input or usage is at fault. The message says where, and what was expected. */
public final class BadInputException extends RuntimeException {
  public BadInputException(String message) {
    super(message);
  }
}
