package prunelab.problems.sticks;

import static prunelab.search.WrongAnswerException.require;

import java.util.Arrays;
import java.util.List;
import prunelab.input.Framing;
import prunelab.input.Parameter;
import prunelab.input.Settings;
import prunelab.input.Tokens;
import prunelab.search.Goal;
import prunelab.search.Move;
import prunelab.search.Problem;
import prunelab.search.Scene;
import prunelab.search.Search;
import prunelab.search.Solution;
import prunelab.search.Switchboard;

/** The sticks problem. An instance is the lengths of the pieces; their sum fits an {@code int}. */
public final class Sticks implements Problem<int[], Partition> {
  public static final int MAX_PIECES = 1_000;
  public static final int MAX_LENGTH = 1_000_000;

  private static final Parameter IGNORE_OVER =
      new Parameter(
          "ignore-over",
          MAX_LENGTH,
          1,
          MAX_LENGTH,
          "Drop longer pieces; the CERC 1995 and older Luogu answers need 50");

  private final int longestKept;

  public Sticks() {
    this(MAX_LENGTH);
  }

  private Sticks(int longestKept) {
    this.longestKept = longestKept;
  }

  @Override
  public String name() {
    return "sticks";
  }

  @Override
  public String summary() {
    return "The shortest length of equal sticks that use all pieces";
  }

  @Override
  public Switchboard switchboard() {
    return SticksTechnique.SWITCHBOARD;
  }

  @Override
  public List<Parameter> options() {
    return List.of(IGNORE_OVER);
  }

  @Override
  public Sticks with(Settings options) {
    return new Sticks(options.getInt(IGNORE_OVER));
  }

  @Override
  public Framing framing() {
    return Framing.endingWith("0");
  }

  @Override
  public int[] read(Tokens in) {
    int count = in.nextInt("the number of pieces", 1, MAX_PIECES);
    String what = "each of " + count + " pieces to have a length";
    int[] pieces = new int[count];
    int kept = 0;
    for (int i = 0; i < count; i++) {
      int piece = in.nextInt(what, 1, MAX_LENGTH);
      if (piece <= longestKept) {
        pieces[kept++] = piece;
      }
    }
    if (kept == 0) {
      throw in.error("expected a piece that ignore-over=" + longestKept + " keeps, found none");
    }
    return Arrays.copyOf(pieces, kept);
  }

  @Override
  public String write(int[] pieces) {
    return pieces.length + "\n" + Solution.spaced(pieces) + "\n";
  }

  @Override
  public int size(int[] pieces) {
    return pieces.length;
  }

  @Override
  public Partition solve(int[] pieces, Search search) {
    return search.isTuned()
        ? SticksByPacking.shortest(pieces, search)
        : new SticksSearch(pieces, search).shortest();
  }

  @Override
  public Goal goal() {
    return Goal.LEAST;
  }

  @Override
  public void check(int[] pieces, Partition partition) {
    require(
        Arrays.equals(
            Arrays.stream(pieces).sorted().toArray(),
            Arrays.stream(partition.pieces()).sorted().toArray()),
        "the sticks are not made of the given pieces");
    int filled = 0;
    for (int piece : partition.pieces()) {
      filled += piece;
      require(filled <= partition.length(), "a stick is too long");
      filled %= partition.length();
    }
    require(filled == 0, "the last stick is too short");
  }

  @Override
  public Scene scene(int[] pieces) {
    return Scene.bins(
        Arrays.stream(pieces).asLongStream(),
        path -> {
          long length = path.get(0).first();
          long piece = path.size() == 1 ? 0 : Scene.last(path).first();
          long before = path.stream().skip(1).mapToLong(Move::first).sum() - piece;
          return new Scene.Mark(
              (int) Math.min(before / length, Arrays.stream(pieces).sum() / length - 1),
              Long.toString(piece),
              (double) piece / (double) length,
              "Sticks of " + length + ".");
        });
  }
}
