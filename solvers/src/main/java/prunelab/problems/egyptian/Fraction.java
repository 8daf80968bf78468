package prunelab.problems.egyptian;

/** A fraction between 0 and 1, not necessarily in lowest terms. */
public record Fraction(int numerator, int denominator) {}
