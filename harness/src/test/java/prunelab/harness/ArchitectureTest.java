package prunelab.harness;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;
import prunelab.search.Config;

class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("prunelab");

  @Test
  void modulesDependInOneDirection() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .layer("solvers")
        .definedBy(
            "prunelab.input..", "prunelab.search..", "prunelab.estimate..", "prunelab.problems..")
        .layer("generators")
        .definedBy("prunelab.generators..")
        .layer("reports")
        .definedBy("prunelab.reports..")
        .layer("harness")
        .definedBy("prunelab.harness..")
        .whereLayer("solvers")
        .mayNotAccessAnyLayer()
        .whereLayer("reports")
        .mayNotAccessAnyLayer()
        .whereLayer("generators")
        .mayOnlyAccessLayers("solvers")
        .check(CLASSES);
    slices().matching("prunelab.(**)").should().beFreeOfCycles().check(CLASSES);
  }

  @Test
  void theHarnessNamesNoProblem() {
    noClasses()
        .that()
        .resideInAPackage("prunelab.harness..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("prunelab.problems..")
        .check(CLASSES);
  }

  @Test
  void problemsNeverPrintOrReadAClock() {
    noClasses()
        .that()
        .resideInAPackage("prunelab.problems..")
        .should()
        .accessField(System.class, "out")
        .orShould()
        .accessField(System.class, "err")
        .orShould()
        .callMethod(System.class, "nanoTime")
        .orShould()
        .callMethod(System.class, "currentTimeMillis")
        .check(CLASSES);
  }

  @Test
  void oneNameHasOneMeaning() {
    assertThat(
            CLASSES.stream()
                .filter(JavaClass::isTopLevelClass)
                .map(JavaClass::getSimpleName)
                .filter(name -> !name.equals("package-info")))
        .doesNotHaveDuplicates();
  }

  @Test
  void onlyTheCommandLineKnowsPicocliAndOnlyASearchItsMask() {
    noClasses()
        .that()
        .resideOutsideOfPackage("prunelab.harness.cli..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("picocli..")
        .check(CLASSES);
    noClasses()
        .that()
        .resideInAPackage("prunelab.harness..")
        .should()
        .callMethod(Config.class, "switches")
        .check(CLASSES);
  }
}
