package prunelab.generators;

import java.time.Duration;
import java.util.List;
import prunelab.input.BadInputException;
import prunelab.input.Parameter;
import prunelab.problems.knight.Board;
import prunelab.problems.knight.KnightTours;

/**
 * Instances of {@link KnightTours}; the size is the side of the board, or the length of a strip.
 */
public final class KnightFamilies implements Generator<Board> {
  private static final int MAX_SIDE = 9;
  private static final Parameter WIDTH =
      new Parameter("width", 4, 1, MAX_SIDE, "The other side of the strip");

  @Override
  public KnightTours problem() {
    return new KnightTours();
  }

  @Override
  public List<Family<Board>> families() {
    return List.of(
        new Family<>(
            "uniform",
            "A square board and a random start",
            1,
            MAX_SIDE,
            List.of(),
            (size, params, dice) -> randomStart(size, size, dice)),
        new Family<>(
            "corner",
            "A square board from its corner, where most tours start",
            1,
            MAX_SIDE,
            List.of(),
            (size, params, dice) -> new Board(size, size, 0, 0)),
        new Family<>(
            "strip",
            "A narrow board and a random start",
            1,
            KnightTours.MAX_SQUARES,
            List.of(WIDTH),
            (size, params, dice) -> randomStart(params.getInt(WIDTH), size, dice)));
  }

  @Override
  public JudgeLimits<Board> judgeLimits() {
    return new JudgeLimits<>(
        "at most 9 x 9", 9, board -> board.rows() <= 9 && board.columns() <= 9);
  }

  @Override
  public Defaults defaults() {
    return new Defaults(
        List.of(
            "blog",
            "blog+colour-parity",
            "blog+dead-end",
            "blog+memo",
            "blog+dead-end+memo",
            "best"),
        List.of(4, 5, 6),
        6,
        Duration.ofMillis(300));
  }

  @Override
  public Board mutate(Board board, int maxSize, Dice dice) {
    return randomStart(
        Math.max(1, board.rows() + dice.between(-1, 1)),
        Math.max(1, board.columns() + dice.between(-1, 1)),
        dice);
  }

  private static Board randomStart(int rows, int columns, Dice dice) {
    if (rows * columns > KnightTours.MAX_SQUARES) {
      throw new BadInputException(
          "expected a board of at most "
              + KnightTours.MAX_SQUARES
              + " squares, found "
              + rows
              + " x "
              + columns);
    }
    return new Board(rows, columns, dice.between(0, rows - 1), dice.between(0, columns - 1));
  }
}
