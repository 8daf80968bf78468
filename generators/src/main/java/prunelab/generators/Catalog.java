package prunelab.generators;

import java.util.List;
import prunelab.input.Names;

/** The registry of problems. */
public record Catalog(List<Generator<?>> generators) {
  /** The problems that prunelab comes with. */
  public static Catalog builtIn() {
    return new Catalog(
        List.of(
            new SticksFamilies(),
            new ChainsFamilies(),
            new CandiesFamilies(),
            new EgyptianFamilies(),
            new QueensFamilies(),
            new SudokuFamilies(),
            new CatsFamilies(),
            new KnightFamilies(),
            new BoneMazeFamilies(),
            new KeyMazeFamilies(),
            new FreeEdgesFamilies(),
            new FloodFillFamilies()));
  }

  public Generator<?> find(String name) {
    return Names.find("problem", name, generators, generator -> generator.problem().name());
  }
}
