package org.nakade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nakade.Samples;
import org.nakade.go.BoardSize;
import org.nakade.go.Point;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;

/** The page of {@code serve}, driven in headless Chromium. */
class BoardPageTest {
  private static final String MARKUP = "<img src=x onerror=alert(1)>";
  private static final Duration PATIENCE = Duration.ofMinutes(1);

  @TempDir static Path folder;
  private static ChromeDriver chromium;
  private static Served served;

  @BeforeAll
  static void start() throws IOException {
    chromium = Chromium.start();
    Path first = Files.writeString(folder.resolve("a.sgf"), Samples.problem("GN[" + MARKUP + "]"));
    served = new Served(first, "problems/04-live-a-stone-inside.sgf", "--nodes", 200_000);
  }

  @AfterAll
  static void quit() {
    if (chromium != null) {
      chromium.quit();
      served.close();
    }
  }

  @BeforeEach
  void open() {
    resize(1100, 750, false);
    chromium.get(pageOf(served));
    await("#status", "to play and");
  }

  @Test
  void aPlayerFailsSeesWhyAndThenSolvesIt() {
    one("#show-problems").click();
    await("#thumbnails", "1. " + MARKUP);
    one("#thumbnails button").click();
    await("#status", "Black to play and kill.");
    assertThat(text("#title")).isEqualTo(MARKUP);
    assertThat(count("img[src=x], .rating, .hint")).isZero();

    click("B18");
    await("#notice", "B18 cannot be played: the point is occupied.");
    click("C19");
    await("#status", "Black C19 fails. White answers at B19, and White lives.");
    assertThat(text("#refutation")).contains("1 C19", "2 B19");
    one("#undo").click();
    one("#hint").click();
    await("#status", "Try B19.");
    assertThat(count("#board .hint")).isOne();
    click("B19");
    await("#status", "Solved. White dies.");

    one("#go-on").click();
    await("#status", "Black to play and live.");
    click("D2");
    await("#status", "Right so far. White answers at");
    one("#answer").click();
    await("#status", "Black lives with D2.");
    one("#previous").click();
    await("#status", "Black to play and kill.");
    assertThat(text("#source")).contains("solved");
  }

  @Test
  void aCornerIsSetUpSolvedBookmarkedAndSaved() throws IOException {
    one("#new").click();
    List.of("A17", "B17", "C17", "D17", "E17", "E18", "E19", "K10", "K10")
        .forEach(BoardPageTest::click);
    one("#tools [value=W]").click();
    List.of("A18", "B18", "C18", "D18", "D19").forEach(BoardPageTest::click);
    one("#tools [value=stake]").click();
    click("B18");
    assertThat(count("#board .stake")).isEqualTo(5);
    assertThat(one("#goal").getDomProperty("value")).isEqualTo("kill");
    one("#solve-it").click();
    await("#status", "Black kills with B19.");
    awaitThat(() -> count(".rating.bad") == 2 && text(".rating.good").equals("kill"));

    click("C19");
    await("#status", "White lives with B19.");
    String bookmark = chromium.getCurrentUrl();
    assertThat(bookmark).doesNotContain("K10");
    chromium.get("about:blank");
    chromium.get(bookmark);
    await("#status", "White lives with B19.");

    chromium.executeCdpCommand(
        "Browser.setDownloadBehavior",
        Map.of("behavior", "allow", "downloadPath", folder.toString()));
    one("#save").click();
    Path saved = folder.resolve("position.sgf");
    awaitThat(() -> saved.toFile().length() > 0);
    assertThat(Files.readString(saved)).contains(";B[ba]C[Correct. White dies. RIGHT]");
  }

  @Test
  void textIsPastedAndFilesAreDropped() {
    one("#modes [value=solve]").click();
    String transfer = "const data = new DataTransfer();";
    String paste =
        transfer
            + "data.setData('text/plain', arguments[0]);"
            + "document.dispatchEvent(new ClipboardEvent('paste', {clipboardData: data}))";
    chromium.executeScript(paste, Samples.problem("GN[사활]").replace("PL[B]", "PL[W]"));
    await("#status", "White lives with B19.");
    assertThat(text("#title")).isEqualTo("사활");

    chromium.executeScript(
        paste,
        """
        $$B Black to kill
        $$ +--------------
        $$ | . . . O X . .
        $$ | O O O O X . .
        $$ | X X X X X . .
        """);
    await("#status", "Black kills with B19.");
    chromium.executeScript(paste, ". . . O X\nO O O X\nX X X X X\n");
    await("#notice", "this row has 4 points");

    String drop =
        transfer
            + "data.items.add(new File([arguments[0]], 'mine.sgf'));"
            + "document.dispatchEvent(new DragEvent('drop', {dataTransfer: data}))";
    chromium.executeScript(drop, "(;SZ[99]AB[aa])");
    await("#notice", "mine.sgf: line 1");
    chromium.executeScript(drop, Samples.TWO_CORNERS);
    // The pasted problem has the same answer, which stays in view until the file is open.
    await("#title", "mine.sgf");
    await("#status", "Black kills with B19.");
    one("#next").click();
    await("#status", "Black kills with S1.");
    chromium.navigate().back();
    await("#status", "Black kills with B19.");
  }

  @Test
  void keysAloneSolveAProblem() {
    chromium.get(
        pageOf(served)
            + "#mode=practise&black=A17.B17.C17.D17.E17.E18.E19&white=A18.B18.C18.D18.D19");
    await("#title", "Your position");
    await("#status", "Black to play and kill.");
    one("#board").sendKeys(Keys.UP.toString().repeat(7), Keys.LEFT.toString().repeat(7));
    assertThat(text("#caption")).isEqualTo("A19");
    one("#board").sendKeys(Keys.ENTER);
    await("#status", "Black A19 fails.");
    one("#board").sendKeys("u", Keys.RIGHT, Keys.SPACE);
    await("#status", "Solved.");
  }

  @Test
  void itFitsAPhoneWhereAFingerAimsBeforeItPlays() {
    resize(360, 640, true);
    for (String mode : List.of("solve", "practise", "setup")) {
      one("#modes [value=" + mode + "]").click();
      assertThat(chromium.executeScript("return document.documentElement.scrollWidth"))
          .isEqualTo(360L);
    }
    one("#new").click();
    tap("C17");
    awaitThat(() -> chromium.getCurrentUrl().contains("black=C17&"));
    one("#view [value=whole]").click();
    tap("Q4");
    await("#caption", "Q4. Tap it again.");
    tap("Q4");
    awaitThat(() -> chromium.getCurrentUrl().contains("black=C17.Q4&"));
  }

  @Test
  void aDamagedAddressIsNotMisread() {
    chromium.get(pageOf(served) + "#size=9&black=A9.T19");
    await("#notice", "\"T19\" is no point of the board");
  }

  @Test
  void aNewPositionCancelsTheSearchAndAGuessIsNoProof() throws IOException {
    try (Served slow = new Served(ServeCommandTest.ENDLESS)) {
      chromium.get(pageOf(slow));
      await("#status", "Reading");
      one("#new").click();
      one("#modes [value=solve]").click();
      await("#status", "no group is surrounded");
    }
    try (Served hasty = new Served(ServeCommandTest.ENDLESS[0], "--nodes", 50)) {
      chromium.get(pageOf(hasty));
      await("#status", "There is no proved answer to practise against.");
      one("#answer").click();
      await("#status", "Unknown. Not proved within the limit.");
      assertThat(count("#board .guess")).isOne();
      assertThat(count(".rating.good, #main-line button")).isZero();
    }
  }

  /** By the one name that the browser resolves. */
  private static String pageOf(Served server) {
    return "http://localhost:" + server.address.getPort() + "/";
  }

  private static void resize(int width, int height, boolean isPhone) {
    chromium.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", isPhone));
  }

  private static void click(String vertex) {
    Map<String, Integer> at = onScreen(vertex);
    new Actions(chromium, Duration.ZERO).moveToLocation(at.get("x"), at.get("y")).click().perform();
  }

  private static void tap(String vertex) {
    chromium.executeCdpCommand(
        "Input.dispatchTouchEvent",
        Map.of("type", "touchStart", "touchPoints", List.of(onScreen(vertex))));
    chromium.executeCdpCommand(
        "Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
  }

  private static Map<String, Integer> onScreen(String vertex) {
    Point point = new BoardSize(19, 19).parseVertex(vertex).orElseThrow();
    List<?> at =
        (List<?>)
            chromium.executeScript(
                "const {x, y} = new DOMPoint(...arguments)"
                    + ".matrixTransform(document.querySelector('#board svg').getScreenCTM());"
                    + "return [x, y]",
                point.x(),
                point.y());
    return Map.of("x", ((Number) at.get(0)).intValue(), "y", ((Number) at.get(1)).intValue());
  }

  private static void await(String selector, String words) {
    waitFor(() -> text(selector).contains(words));
    assertThat(text(selector)).contains(words);
  }

  private static void awaitThat(BooleanSupplier condition) {
    waitFor(condition);
    assertThat(condition.getAsBoolean()).isTrue();
  }

  private static void waitFor(BooleanSupplier condition) {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (!condition.getAsBoolean() && System.nanoTime() < deadline) {
      LockSupport.parkNanos(Duration.ofMillis(30).toNanos());
    }
  }

  private static String text(String selector) {
    return String.valueOf(
        chromium.executeScript(
            "return document.querySelector(arguments[0])?.textContent ?? ''", selector));
  }

  private static int count(String selector) {
    return chromium.findElements(By.cssSelector(selector)).size();
  }

  private static WebElement one(String selector) {
    return chromium.findElement(By.cssSelector(selector));
  }
}
