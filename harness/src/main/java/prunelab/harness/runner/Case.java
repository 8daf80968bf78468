package prunelab.harness.runner;

/**
 * One input.
 *
 * @param text the case alone, without a file's count or terminator
 */
public record Case(String text, int size) {}
