package org.nakade;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

/** Data flows one way: bytes, tree, problem, region, search, solution, report. */
class LayersTest {
  /** Each layer, and the layers that it may use. Only {@code cli} may use them all. */
  private static final Map<String, String> MAY_USE =
      Map.ofEntries(
          entry("search", ""),
          entry("go", ""),
          entry("sgf", ""),
          entry("batch", ""),
          entry("problem", "sgf go"),
          entry("tsumego", "search go problem"),
          entry("verify", "tsumego problem search go sgf"),
          entry("review", "verify tsumego problem search go"),
          entry("duplicates", "problem go"),
          entry("grade", "tsumego problem search go"),
          entry("survey", "tsumego problem search go"),
          entry("rating", "tsumego search go"),
          entry("gtp", "rating survey tsumego problem search go sgf batch"),
          entry("analysis", "gtp survey problem search go"),
          entry("training", "tsumego problem batch search go sgf"),
          entry("play", "search"),
          entry("connect4", "search play"),
          entry("gomoku", "search play"),
          entry(
              "report",
              "verify duplicates grade survey tsumego problem go sgf search batch play connect4 gomoku"),
          entry("practice", "report rating tsumego problem search go sgf"),
          entry("serve", "practice report rating tsumego problem search go"),
          entry(
              "sheet", "store report grade duplicates survey tsumego problem search go sgf batch"),
          entry("store", "report grade verify tsumego problem go batch"),
          entry("api", "report verify tsumego problem search go sgf batch"),
          entry("bench", "tsumego problem batch search go sgf play connect4 gomoku"));

  /** The parts of a layer, from the bottom up. Each may use only those before it. */
  private static final Map<String, String> PARTS =
      Map.of(
          "tsumego",
              ".audit .answer .network .game .setup .tactics .region .proof .guess .choice .explain .advice . .tree",
          "problem", ". .answers .typed .files",
          "gtp", ".uct .protocol .player .commands .",
          "cli", ".options .running .commands .");

  private static final JavaClasses MAIN =
      new ClassFileImporter()
          .withImportOption(location -> !location.contains("/test-classes/"))
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_JARS)
          .importPackages("org.nakade");

  @Test
  void eachLayerUsesOnlyThoseBelowIt() {
    MAY_USE.forEach(
        (layer, below) ->
            classes()
                .that()
                .resideInAnyPackage(packages(layer))
                .should()
                .onlyDependOnClassesThat(
                    resideInAnyPackage(packages(layer + " " + below))
                        .or(resideOutsideOfPackage("org.nakade..")))
                .allowEmptyShould(true)
                .check(MAIN));
  }

  @Test
  void eachPartOfALayerUsesOnlyThoseBeforeIt() {
    PARTS.forEach(
        (layer, parts) -> {
          String[] all =
              Arrays.stream(parts.split(" "))
                  .map(part -> "org.nakade." + layer + (part.equals(".") ? "" : part))
                  .toArray(String[]::new);
          classes()
              .that()
              .resideInAnyPackage(packages(layer))
              .should()
              .resideInAnyPackage(all)
              .check(MAIN);
          for (int i = 1; i < all.length; i++) {
            noClasses()
                .that()
                .resideInAPackage(all[i - 1])
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(Arrays.copyOfRange(all, i, all.length))
                .check(MAIN);
          }
        });
  }

  @Test
  void theAuditorSharesNoCodeWithTheSolver() {
    String audit = "org.nakade.tsumego.audit";
    classes()
        .that()
        .resideInAPackage(audit)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(audit, "java..", "org.jspecify..")
        .check(MAIN);
  }

  @Test
  void noTwoClassesShareAName() {
    assertThat(MAIN)
        .filteredOn(type -> type.isTopLevelClass() && !type.getName().endsWith("package-info"))
        .extracting(JavaClass::getSimpleName)
        .doesNotHaveDuplicates();
  }

  @Test
  void everyClassBelongsToALayer() {
    String layers = "cli " + String.join(" ", MAY_USE.keySet());
    classes().should().resideInAnyPackage(packages(layers)).check(MAIN);
  }

  @Test
  void layersFormNoCycle() {
    slices().matching("org.nakade.(*)..").should().beFreeOfCycles().check(MAIN);
  }

  @Test
  void onlyTheCommandLineKnowsPicocli() {
    noClasses()
        .that()
        .resideOutsideOfPackage("org.nakade.cli..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("picocli..")
        .check(MAIN);
  }

  @Test
  void everyPackageIsCheckedForNull() {
    assertThat(MAIN)
        .filteredOn(type -> !type.getPackage().isAnnotatedWith(NullMarked.class))
        .isEmpty();
  }

  private static String[] packages(String layers) {
    return Arrays.stream(layers.strip().split(" "))
        .map(layer -> "org.nakade." + layer + "..")
        .toArray(String[]::new);
  }
}
