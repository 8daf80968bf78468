package prunelab.problems.keys;

import static java.util.stream.Collectors.joining;
import static prunelab.search.WrongAnswerException.require;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import prunelab.input.Alphabet;
import prunelab.input.Framing;
import prunelab.input.Tokens;
import prunelab.problems.grid.GridReader;
import prunelab.problems.grid.Maze;
import prunelab.problems.grid.Walk;
import prunelab.search.Goal;
import prunelab.search.Problem;
import prunelab.search.Scene;
import prunelab.search.Search;
import prunelab.search.Switchboard;

/** The key maze problem. Key {@code a} opens the doors {@code A}, and so on to {@code j}. */
public final class KeyMaze implements Problem<Maze, Walk> {
  public static final int MAX_SIDE = 200;
  public static final int KEYS = 10;
  public static final char WALL = '*';
  public static final char START = '@';
  public static final char EXIT = '^';

  static final Walk TOO_LATE = new Walk("-1", "");

  private static final String LETTERS = ".*@^ABCDEFGHIJabcdefghij";
  private static final GridReader ROWS =
      new GridReader(
          new Alphabet(LETTERS, LETTERS),
          WALL,
          new GridReader.Mark(START, "start"),
          new GridReader.Mark(EXIT, "exit"));

  @Override
  public String name() {
    return "key-maze";
  }

  @Override
  public String summary() {
    return "The fewest steps out of a maze with keys and doors, if fewer than t";
  }

  @Override
  public Switchboard switchboard() {
    return KeysTechnique.SWITCHBOARD;
  }

  @Override
  public Framing framing() {
    return Framing.END_OF_FILE;
  }

  @Override
  public Maze read(Tokens in) {
    return Maze.read(in, MAX_SIDE, ROWS);
  }

  @Override
  public String write(Maze maze) {
    return maze.write();
  }

  @Override
  public int size(Maze maze) {
    return maze.grid().side();
  }

  @Override
  public Walk solve(Maze maze, Search search) {
    return search.isTuned()
        ? new KeysByErrands(maze, search).escape()
        : new KeysSearch(maze, search).escape();
  }

  @Override
  public Goal goal() {
    return Goal.LEAST.withWorst(TOO_LATE.answer());
  }

  @Override
  public void check(Maze maze, Walk walk) {
    if (walk.equals(TOO_LATE)) {
      return;
    }
    int[] path = walk.replay(maze.grid(), START, WALL);
    require(
        walk.answer().equals(Integer.toString(path.length)),
        "the walk takes " + path.length + " steps");
    require(path.length < maze.time(), "the walk misses the deadline");
    Set<Character> passed = new HashSet<>();
    char letter = START;
    for (int cell : path) {
      letter = (char) maze.grid().cells()[cell];
      require(
          !Character.isUpperCase(letter) || passed.contains(Character.toLowerCase(letter)),
          "the walk passes a door without its key");
      passed.add(letter);
    }
    require(letter == EXIT, "the walk does not end at the exit");
  }

  /** The bit of the key that lies on a cell, or 0. */
  static int keyOn(byte letter) {
    return letter >= 'a' ? 1 << (letter - 'a') : 0;
  }

  /** The bit of the key that a cell asks for, or 0. */
  static int lockOn(byte letter) {
    return letter >= 'A' && letter < 'A' + KEYS ? 1 << (letter - 'A') : 0;
  }

  /** The keys that some door asks for. */
  static int locksIn(byte[] cells) {
    int locks = 0;
    for (byte letter : cells) {
      locks |= lockOn(letter);
    }
    return locks;
  }

  @Override
  public Scene scene(Maze maze) {
    return maze.grid()
        .scene(
            WALL,
            path -> {
              long state = path.get(0).first();
              String keys =
                  IntStream.range(0, KEYS)
                      .filter(key -> (state >> key & 1) != 0)
                      .mapToObj(key -> Character.toString('a' + key))
                      .collect(joining());
              return new Scene.Mark(
                  maze.grid().place(state >> KEYS),
                  keys,
                  0,
                  "Keys held: " + (keys.isEmpty() ? "none" : keys) + ".");
            });
  }
}
