package prunelab.harness.backend;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import prunelab.generators.Dice;
import prunelab.generators.Family;
import prunelab.generators.Generator;
import prunelab.generators.JudgeLimits;
import prunelab.harness.runner.Case;
import prunelab.reports.folder.Suite;
import prunelab.search.Goal;

/** The cases of a backend: its families, its files and its mutations. */
public interface Source {
  /** The name in a row's {@code problem}. */
  String problem();

  /** The problem's options that the user gave. */
  Map<String, BigDecimal> options();

  /** Which of two answers is better. */
  Goal goal();

  /** A program without a generator has none. */
  List<? extends Family<?>> families();

  /** Those that a sweep takes where the user names none. */
  default List<String> usualFamilies() {
    return List.of(families().get(0).name());
  }

  /** A sentence on the cases that it has skipped so far, if there are any. */
  default Optional<String> skipped() {
    return Optional.empty();
  }

  Generator.Defaults defaults();

  /** The limits of the problem's judge, on which a user's program may rely. */
  JudgeLimits<Case> judgeLimits();

  /** Makes a batch's cases of one size, by their numbers from 1. */
  IntFunction<Case> generated(Suite.Batch batch, int size);

  /** Refuses a generated case that the problem, with its options, would not read. */
  void validate(Case input);

  /** Every case of a user's file. */
  List<Case> read(Path file) throws IOException;

  /** Whether the size of a user's file is only its length. */
  default boolean sizesFilesInBytes() {
    return false;
  }

  /** What the name of a generated case's file ends in. */
  default String suffix() {
    return ".in";
  }

  /** A complete file with this one case. */
  byte[] file(Case input) throws IOException;

  /** A case of this family and size for a hunt; empty if that breaks the judge's promises. */
  Optional<Case> sample(String family, int size, Dice dice);

  /** A small random change, for a hunt; empty if that is no valid case. */
  Optional<Case> mutate(Case input, int maxSize, Dice dice);
}
