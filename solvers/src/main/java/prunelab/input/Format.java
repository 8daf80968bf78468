package prunelab.input;

/** A judge's input format, for instances of type {@code I}. */
public interface Format<I> {
  /** How a file shows where its cases end. */
  Framing framing();

  /** Reads one case, and refuses a value out of range before it allocates for it. */
  I read(Tokens in);

  /** One case as {@link #read} takes it, with its last line ended. */
  String write(I instance);

  /**
   * Reads a whole file. Replace it only where files come in layouts that {@link #framing} and
   * {@link #read} cannot describe; it must still take the one that they do.
   */
  default CaseReader<I> reader(Tokens in) {
    return new FramedReader<>(this, in);
  }

  /** Reads the text of one case, with no count or terminator. */
  default I parse(String text) {
    return read(Tokens.of("case", text));
  }
}
