package prunelab.problems.egyptian;

import static prunelab.search.WrongAnswerException.require;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import prunelab.input.Framing;
import prunelab.input.Parameter;
import prunelab.input.Settings;
import prunelab.input.Tokens;
import prunelab.search.Goal;
import prunelab.search.Problem;
import prunelab.search.Scene;
import prunelab.search.Search;
import prunelab.search.Switchboard;

/** The Egyptian fractions problem. */
public final class EgyptianFractions implements Problem<Fraction, Expansion> {
  public static final int MAX_DENOMINATOR = 1_000_000;

  static final long NO_CAP = 0;

  private static final Parameter CAP =
      new Parameter(
          "max-denominator",
          NO_CAP,
          0,
          1_000_000_000_000_000_000L,
          "The largest denominator of a term, or 0 for no cap; the judges' data has 10000000");

  private final long cap;

  public EgyptianFractions() {
    this(NO_CAP);
  }

  private EgyptianFractions(long cap) {
    this.cap = cap;
  }

  @Override
  public String name() {
    return "egyptian-fractions";
  }

  @Override
  public String summary() {
    return "a/b as the fewest distinct unit fractions, with the smallest last denominator";
  }

  @Override
  public Switchboard switchboard() {
    return EgyptianTechnique.SWITCHBOARD;
  }

  @Override
  public List<Parameter> options() {
    return List.of(CAP);
  }

  @Override
  public EgyptianFractions with(Settings options) {
    return new EgyptianFractions(options.get(CAP));
  }

  @Override
  public Framing framing() {
    return Framing.endingWith("0", "0");
  }

  @Override
  public Fraction read(Tokens in) {
    int numerator = in.nextInt("a numerator", 1, MAX_DENOMINATOR - 1);
    return new Fraction(numerator, in.nextInt("a denominator", numerator + 1, MAX_DENOMINATOR));
  }

  @Override
  public String write(Fraction fraction) {
    return fraction.numerator() + " " + fraction.denominator() + "\n";
  }

  @Override
  public int size(Fraction fraction) {
    return fraction.denominator();
  }

  @Override
  public Expansion solve(Fraction fraction, Search search) {
    if (search.isTuned() && cap != NO_CAP && cap <= EgyptianByPrimes.HIGHEST_CAP) {
      return new EgyptianByPrimes(fraction, (int) cap, search).shortest();
    }
    if (search.isTuned()) {
      try {
        return new EgyptianByDivisors(fraction, cap, search).shortest();
      } catch (ArithmeticException beyondLongs) {
        // The switched search has big integers.
      }
    }
    return new EgyptianSearch(fraction, cap, search).shortest();
  }

  @Override
  public Goal goal() {
    return Goal.LEAST.withWorst(Expansion.NONE.answer());
  }

  @Override
  public void check(Fraction fraction, Expansion expansion) {
    if (!expansion.exists() && cap != NO_CAP) {
      return;
    }
    BigInteger top = BigInteger.ZERO;
    BigInteger bottom = BigInteger.ONE;
    BigInteger previous = BigInteger.ZERO;
    for (BigInteger term : expansion.denominators()) {
      require(term.compareTo(previous) > 0, "the denominators do not ascend");
      top = top.multiply(term).add(bottom);
      bottom = bottom.multiply(term);
      previous = term;
    }
    require(
        cap == NO_CAP || previous.compareTo(BigInteger.valueOf(cap)) <= 0,
        "a denominator is over the cap");
    require(
        top.multiply(BigInteger.valueOf(fraction.denominator()))
            .equals(bottom.multiply(BigInteger.valueOf(fraction.numerator()))),
        "the terms have another sum");
  }

  @Override
  public boolean outputIsWitness() {
    return true;
  }

  @Override
  public String answerIn(Fraction fraction, String line) {
    Expansion expansion =
        line.equals(Expansion.NONE.output())
            ? Expansion.NONE
            : new Expansion(Stream.of(line.split(" ")).map(BigInteger::new).toList());
    check(fraction, expansion);
    return expansion.answer();
  }

  @Override
  public Scene scene(Fraction fraction) {
    String note =
        "The bar is " + fraction.numerator() + "/" + fraction.denominator() + ". Terms allowed: ";
    return Scene.bins(
        LongStream.empty(),
        path -> {
          double share =
              path.size() == 1
                  ? 0
                  : (double) fraction.denominator()
                      / fraction.numerator()
                      / (double) Scene.last(path).first();
          return new Scene.Mark(
              0, Scene.last(path).text(), share, note + path.get(0).first() + ".");
        });
  }
}
