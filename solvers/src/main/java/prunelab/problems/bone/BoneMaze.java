package prunelab.problems.bone;

import static prunelab.search.WrongAnswerException.require;

import java.util.Arrays;
import prunelab.input.Alphabet;
import prunelab.input.Framing;
import prunelab.input.Tokens;
import prunelab.problems.grid.Grid;
import prunelab.problems.grid.GridReader;
import prunelab.problems.grid.Maze;
import prunelab.problems.grid.Walk;
import prunelab.search.Goal;
import prunelab.search.Problem;
import prunelab.search.Scene;
import prunelab.search.Search;
import prunelab.search.Switchboard;

/** The bone maze problem. */
public final class BoneMaze implements Problem<Maze, Walk> {
  public static final int MAX_SIDE = 100;
  public static final char WALL = 'X';
  public static final char START = 'S';
  public static final char DOOR = 'D';

  static final String YES = "YES";
  static final Walk NO = new Walk("NO", "");

  private static final GridReader ROWS =
      new GridReader(
          new Alphabet(".XSDxsd", ".XSDXSD"),
          WALL,
          new GridReader.Mark(START, "start"),
          new GridReader.Mark(DOOR, "exit"));

  @Override
  public String name() {
    return "bone-maze";
  }

  @Override
  public String summary() {
    return "Whether a path that repeats no cell reaches the door at exactly time t";
  }

  @Override
  public Switchboard switchboard() {
    return BoneTechnique.SWITCHBOARD;
  }

  @Override
  public Framing framing() {
    return Framing.endingWith("0", "0", "0");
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
    if (!search.isTuned()) {
      return new BoneSearch(maze, search).escape();
    }
    return BoneByBits.suits(maze.grid())
        ? new BoneByBits(maze, search).escape()
        : new BoneByBlocks(maze, search).escape();
  }

  @Override
  public Goal goal() {
    return Goal.NONE.withWorst(NO.answer());
  }

  @Override
  public void check(Maze maze, Walk walk) {
    if (walk.equals(NO)) {
      return;
    }
    Grid grid = maze.grid();
    int[] path = walk.replay(grid, START, WALL);
    require(path.length == maze.time(), "the walk takes " + path.length + " steps");
    require(
        path.length > 0 && grid.cells()[path[path.length - 1]] == DOOR,
        "the walk does not end at the door");
    require(
        Arrays.stream(path).filter(cell -> grid.cells()[cell] != START).distinct().count()
            == path.length,
        "the walk repeats a cell");
  }

  @Override
  public Scene scene(Maze maze) {
    Grid grid = maze.grid();
    return grid.scene(
        WALL,
        path ->
            new Scene.Mark(
                grid.place(path.size() == 1 ? grid.find(START) : Scene.last(path).first()),
                path.size() == 1 ? "" : Integer.toString(path.size() - 1),
                0,
                "Steps left: " + (maze.time() - path.size() + 1) + "."));
  }
}
