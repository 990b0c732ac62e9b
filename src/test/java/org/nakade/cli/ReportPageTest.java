package org.nakade.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nakade.Samples;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** The page, driven in headless Chromium. */
class ReportPageTest {
  private static final String NAME = "<img src=x onerror=alert(1)><!--<script>";

  @TempDir Path folder;

  @Test
  void findingsAreFilteredAndSteppedThrough() throws IOException {
    File browser = onPath("chromium");
    File driver = onPath("chromedriver");
    if (browser == null || driver == null) {
      System.err.println(
          "ReportPageTest is skipped: chromium and chromedriver are not on the PATH.");
    }
    assumeTrue(browser != null && driver != null, "Chromium is not installed");
    Path book = Files.createDirectory(folder.resolve("book"));
    Files.writeString(book.resolve("a.sgf"), Samples.SOUND.repeat(100));
    Files.writeString(book.resolve(NAME + ".sgf"), Samples.FAULTY);
    Path page = folder.resolve("a.html");
    Run.of("verify", book, "--report", page);

    ChromeOptions options =
        new ChromeOptions()
            .setBinary(browser)
            .addArguments(
                "--headless",
                "--no-sandbox",
                "--disable-dev-shm-usage",
                "--disable-background-networking",
                "--disable-component-update",
                "--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE localhost");
    ChromeDriver chromium =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(driver).build(), options);
    try {
      chromium.get(page.toUri().toString());
      assertThat(chromium.findElements(By.tagName("article"))).hasSizeBetween(1, 100);
      chromium.findElement(By.cssSelector("[data-word=faulty]")).click();
      assertThat(chromium.findElements(By.tagName("h2")))
          .singleElement()
          .satisfies(heading -> assertThat(heading.getText()).contains(NAME));
      assertThat(chromium.findElements(By.tagName("img"))).isEmpty();

      WebElement exhibit = chromium.findElement(By.className("exhibit"));
      exhibit.sendKeys(Keys.HOME);
      int stones = exhibit.findElements(By.className("stone")).size();
      exhibit.sendKeys(Keys.ARROW_RIGHT);
      assertThat(exhibit.findElements(By.className("stone"))).hasSize(stones + 1);
      exhibit.findElement(By.cssSelector("[aria-label=Forward]")).click();
      assertThat(exhibit.findElement(By.cssSelector("[aria-pressed=true]")).getText())
          .isEqualTo("2 B19");

      chromium.manage().window().setSize(new Dimension(375, 700));
      assertThat(
              chromium.executeScript("return document.documentElement.scrollWidth <= innerWidth"))
          .isEqualTo(true);
      assertThat(chromium.executeScript("return performance.getEntriesByType('resource').length"))
          .isEqualTo(0L);
    } finally {
      chromium.quit();
    }
  }

  private static File onPath(String name) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .map(dir -> new File(dir, name))
        .filter(File::canExecute)
        .findFirst()
        .orElse(null);
  }
}
