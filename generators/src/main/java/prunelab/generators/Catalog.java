package prunelab.generators;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import prunelab.input.BadInputException;
import prunelab.input.Names;

/** The registry of problems. */
public record Catalog(List<Generator<?>> generators) {
  private static final List<String> BUILT_IN =
      List.of(
          "sticks",
          "addition-chains",
          "candies",
          "egyptian-fractions",
          "queens",
          "sudoku",
          "cats",
          "knight-tours",
          "bone-maze",
          "key-maze",
          "free-edges",
          "flood-fill");

  /** The problems that prunelab comes with. */
  public static Catalog builtIn() {
    return new Catalog(BUILT_IN.stream().<Generator<?>>map(Catalog::builtIn).toList());
  }

  /** One of them, without the time that it takes to load the others. */
  public static Generator<?> builtIn(String name) {
    return switch (name) {
      case "sticks" -> new SticksFamilies();
      case "addition-chains" -> new ChainsFamilies();
      case "candies" -> new CandiesFamilies();
      case "egyptian-fractions" -> new EgyptianFamilies();
      case "queens" -> new QueensFamilies();
      case "sudoku" -> new SudokuFamilies();
      case "cats" -> new CatsFamilies();
      case "knight-tours" -> new KnightFamilies();
      case "bone-maze" -> new BoneMazeFamilies();
      case "key-maze" -> new KeyMazeFamilies();
      case "free-edges" -> new FreeEdgesFamilies();
      case "flood-fill" -> new FloodFillFamilies();
      default -> builtIn(Names.find("problem", name, BUILT_IN, String::toString));
    };
  }

  /** This catalog and the generators that the jars declare as services. */
  public Catalog with(List<Path> plugins) {
    List<Generator<?>> all = new ArrayList<>(generators);
    for (Path jar : plugins) {
      for (Generator<?> generator : load(jar)) {
        String name = generator.problem().name();
        if (all.stream().anyMatch(other -> other.problem().name().equals(name))) {
          throw new BadInputException(jar + ": there is a problem called " + name + " already");
        }
        all.add(generator);
      }
    }
    return new Catalog(all);
  }

  private static List<Generator<?>> load(Path jar) {
    List<Generator<?>> found = new ArrayList<>();
    try {
      // The loader stays open, as the plugin's classes are needed to the end.
      ClassLoader loader =
          new URLClassLoader(new URL[] {jar.toUri().toURL()}, Catalog.class.getClassLoader());
      ServiceLoader.load(Generator.class, loader).forEach(found::add);
    } catch (IOException | ServiceConfigurationError | LinkageError failure) {
      throw new BadInputException(jar + ": cannot load the plugin: " + failure);
    }
    if (found.isEmpty()) {
      throw new BadInputException(
          jar
              + ": "
              + (Files.exists(jar)
                  ? "expected a jar with META-INF/services/" + Generator.class.getName()
                  : "no such file"));
    }
    return found;
  }

  public Generator<?> find(String name) {
    return Names.find("problem", name, generators, generator -> generator.problem().name());
  }
}
