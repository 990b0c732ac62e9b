package org.nakade.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nakade.Samples;
import org.nakade.Subprocess;

@EnabledOnOs(OS.LINUX)
class FaultsTest {
  private static final int PROBLEMS = 1500;

  @TempDir Path folder;

  @Test
  void aClosedPipe() throws Exception {
    Process process = Subprocess.builder(List.of(), "solve", "--json", book().toString()).start();
    process.getInputStream().close();
    Subprocess.Ended ended = Subprocess.finish(process);
    assertThat(ended.err()).isEqualTo("nakade: standard output is closed or full\n");
    assertThat(ended.status()).isEqualTo(2);
  }

  @Test
  void aFullStandardOutput() throws Exception {
    Process process =
        Subprocess.builder(List.of(), "verify", "problems", "--csv")
            .redirectOutput(new File("/dev/full"))
            .start();
    assertThat(Subprocess.finish(process).err())
        .isEqualTo("nakade: standard output is closed or full\n");
  }

  /** A limit on the size of files fails a write as a full disk does. */
  @Test
  void aFullDiskKeepsTheOldReportAndWhatWasFinished() throws Exception {
    Path page = Files.writeString(folder.resolve("a.html"), "old");
    String[] arguments = {
      "solve",
      book().toString(),
      "--json",
      "--resume",
      results().toString(),
      "--report",
      page.toString()
    };
    List<String> command = new ArrayList<>(List.of("sh", "-c", "ulimit -f 16; exec \"$@\"", "sh"));
    command.addAll(Subprocess.builder(List.of("-XX:-UsePerfData"), arguments).command());
    Subprocess.Ended ended = Subprocess.finish(new ProcessBuilder(command).start());
    assertThat(ended.status()).isEqualTo(2);
    assertThat(ended.err()).contains("cannot write").doesNotContain("Exception");
    assertThat(page).hasContent("old");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.html", "book.sgf", "run.jsonl");
    assertGoesOn(ended.out().lines().count());
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aStoppedRunLosesNothingFinished(boolean isKilled) throws Exception {
    Path page = folder.resolve("a.html");
    Process process =
        Subprocess.builder(
                List.of(),
                "solve",
                book().toString(),
                "--json",
                "--resume",
                results().toString(),
                "--report",
                page.toString())
            .start();
    long seen = process.inputReader().lines().limit(20).count();
    if (isKilled) {
      process.toHandle().destroyForcibly();
    } else {
      process.toHandle().destroy();
    }
    String err = Subprocess.finish(process).err();
    if (isKilled) {
      assertThat(page).doesNotExist();
    } else {
      assertThat(err).contains("stopped; the same command goes on");
      assertThat(page).content().contains("stopped before its end").endsWith("</html>\n");
    }
    assertGoesOn(seen);
  }

  @Test
  void whatCannotBeReadDoesNotEndTheBatch() throws IOException {
    Path book = Files.createDirectory(folder.resolve("book"));
    Files.createSymbolicLink(book.resolve("loop"), book);
    Files.createSymbolicLink(book.resolve("a.sgf"), book.resolve("a.sgf"));
    Files.writeString(book.resolve("b.sgf"), Samples.SOUND);
    Run run =
        Run.of("solve", Files.createDirectory(folder.resolve("empty")), "/proc/self/mem", book);
    assertThat(run.err().lines())
        .satisfiesExactly(
            line -> assertThat(line).contains("empty: there are no .sgf files"),
            line -> assertThat(line).contains("/proc/self/mem: "),
            line -> assertThat(line).contains("a.sgf: "));
    assertThat(run.out()).containsOnlyOnce("b.sgf: Black kills");
  }

  @ParameterizedTest
  @ValueSource(strings = {"solve", "verify"})
  void namesCannotLeaveTheFolderOrCollide(String command) throws IOException {
    byte[] sgf = Samples.SOUND.getBytes(UTF_8);
    Path zip =
        Files.write(
            folder.resolve("a.zip"),
            zip(
                Map.of(
                    "../../../x.sgf",
                    sgf,
                    folder + "/x.sgf",
                    sgf,
                    "..\\..\\x.sgf",
                    sgf,
                    "x.sgf",
                    sgf)));
    Path one = Files.write(Files.createDirectory(folder.resolve("one")).resolve("y.sgf"), sgf);
    Path two = Files.write(Files.createDirectory(folder.resolve("two")).resolve("y.sgf"), sgf);
    Path out = folder.resolve("p/q/r/out");
    assertThat(Run.of(command, zip, one, two, "--out", out).status()).isZero();
    try (Stream<Path> files = Files.walk(folder)) {
      assertThat(
              files
                  .filter(Files::isRegularFile)
                  .filter(file -> !List.of(zip, one, two).contains(file)))
          .hasSize(6)
          .allMatch(file -> file.startsWith(out));
    }
  }

  @Test
  void aNameCannotSteerTheTerminal() throws IOException {
    Files.writeString(folder.resolve("a\u001b[2J\nb.sgf"), Samples.FAULTY);
    for (String command : List.of("solve", "verify", "survey")) {
      assertThat(Run.of(command, folder).out()).contains("[2J").doesNotContain("\u001b", "\nb.sgf");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"tr", "de"})
  void theLocaleChangesNothing(String language) throws Exception {
    Path file =
        Files.writeString(
            folder.resolve("I.SGF"),
            Samples.FAULTY
                + Samples.problem("C[BLACK TO KILL](;B[ba]C[RIGHT])(;B[ca]C[INCORRECT])"));
    for (String command : List.of("solve", "verify", "survey")) {
      String[] arguments = {
        command, file.toString(), "--json", "--nodes", "99999", "--algorithm", "DFPN"
      };
      String local = Subprocess.run(List.of("-Duser.language=" + language), arguments).out();
      String time = "\"millis\":[0-9]+\\.[0-9]+";
      assertThat(local.replaceAll(time, ""))
          .hasLineCount(2)
          .isEqualTo(Run.of((Object[]) arguments).out().replaceAll(time, ""));
    }
  }

  private void assertGoesOn(long finished) {
    assertThat(Run.of("report", results(), "--json").out().lines().count())
        .isGreaterThanOrEqualTo(finished)
        .isLessThan(PROBLEMS);
    assertThat(
            Run.of("solve", folder.resolve("book.sgf"), "--json", "--resume", results())
                .field("index"))
        .hasSize(PROBLEMS)
        .doesNotHaveDuplicates();
  }

  private Path results() {
    return folder.resolve("run.jsonl");
  }

  private Path book() throws IOException {
    return Files.writeString(folder.resolve("book.sgf"), Samples.SOUND.repeat(PROBLEMS));
  }

  static byte[] zip(Map<String, byte[]> files) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(file.getValue());
      }
    }
    return bytes.toByteArray();
  }
}
