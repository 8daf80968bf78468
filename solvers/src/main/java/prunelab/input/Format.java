package prunelab.input;

/** A judge's input format, for instances of type {@code I}. */
public interface Format<I> {
  /** How a file shows where its cases end. */
  Framing framing();

  /** Reads one case, and refuses a value out of range before it allocates for it. */
  I read(Tokens in);

  /** One case as {@link #read} takes it, with its last line ended. */
  String write(I instance);

  /** Reads the text of one case, with no count or terminator. */
  default I parse(String text) {
    return read(Tokens.of("case", text));
  }
}
