package prunelab.input;

/** A named whole number that users may set: an option of a problem or a parameter of a family. */
public record Parameter(String name, long byDefault, long min, long max, String summary) {}
