package org.nakade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nakade.Samples;
import org.nakade.batch.Digest;

class LongRunsTest {
  @TempDir Path folder;
  private Path book;
  private Path results;

  @BeforeEach
  void writeBook() throws IOException {
    book = Files.createDirectory(folder.resolve("book"));
    results = folder.resolve("run.jsonl");
    Files.writeString(book.resolve("a.sgf"), Samples.SOUND);
    Files.writeString(book.resolve("b.sgf"), Samples.FAULTY + Samples.SOUND);
  }

  @Test
  void aRerunRedoesOnlyWhatChanged() throws IOException {
    String first = resume().out();
    assertThat(resume().out()).isEqualTo(first);
    assertThat(stored()).isEqualTo(3);
    Files.writeString(book.resolve("a.sgf"), Samples.FAULTY);
    assertThat(resume().field("verdict")).containsExactly("faulty", "faulty", "confirmed");
    assertThat(stored()).isEqualTo(4);
  }

  @Test
  void unknownIsRedoneOnlyWithMoreBudget() throws IOException {
    assertThat(resume("--nodes", "1").field("verdict")).containsOnly("unknown");
    resume("--nodes", "1");
    assertThat(stored()).isEqualTo(3);
    assertThat(resume("--nodes", "100000").field("verdict")).doesNotContain("unknown");
  }

  @Test
  void aGuessIsStoredWithItsConfidence() {
    String hard = "bench/problems/hard-2-kill.sgf";
    Run first = Run.of("solve", hard, "--json", "--nodes", 600, "--resume", results);
    assertThat(first.field("confidence").get(0)).startsWith("0.");
    assertThat(Run.of("report", results, "--json").out()).isEqualTo(first.out());
  }

  @Test
  void aFileCutAtAnyPlaceGoesOn() throws IOException {
    resume();
    byte[] whole = Files.readAllBytes(results);
    for (int length = 0; length < whole.length; length += 97) {
      Files.write(results, Arrays.copyOf(whole, length));
      assertThat(resume().field("verdict")).containsExactly("confirmed", "faulty", "confirmed");
      assertThat(Run.of("report", results, "--json").field("verdict")).hasSize(3);
    }
  }

  @Test
  void aFileThatIsSomethingElseIsLeftAlone() throws IOException {
    Files.writeString(results, "my notes\n");
    assertThat(resume().status()).isEqualTo(2);
    assertThat(results).hasContent("my notes");
  }

  @Test
  void aNewerFormatIsRefused() throws IOException {
    resume();
    Files.writeString(
        results, Files.readString(results).replaceFirst("\"version\":1", "\"version\":999"));
    assertThat(resume().err()).contains("run.jsonl", "999");
  }

  @Test
  void resultsOfFormatOneStillOpen() {
    Run run = Run.of("report", "src/test/resources/stored/verify-1.jsonl", "--json");
    assertThat(run.field("verdict")).containsExactly("confirmed", "faulty");
    assertThat(run.out()).contains("\"refutation\":[\"B19\"");
    assertThat(Run.of("report", "src/test/resources/stored/solve-1.jsonl", "--json").field("moves"))
        .containsExactly("B19", "B19");
    assertThat(
            Run.of("verify", "src/test/resources/stored/solution-1.sgf", "--json").field("verdict"))
        .containsExactly("confirmed");
  }

  @Test
  void shardsMergeIntoTheWhole() {
    Path one = folder.resolve("1.jsonl");
    Path two = folder.resolve("2.jsonl");
    Run.of("verify", book, "--shard", "1/2", "--resume", one);
    Run.of("verify", book, "--shard", "2/2", "--resume", two);
    Run merged = Run.of("report", two, one, one, "--json");
    assertThat(merged.field("verdict")).containsExactly("confirmed", "faulty", "confirmed");
    assertThat(merged.status()).isEqualTo(1);
    Run part = Run.of("report", one);
    assertThat(part.err()).contains("shard 2/2");
    assertThat(part.out()).contains("incomplete");
    assertThat(part.status()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"0.sgf", "z.sgf"})
  void shardsOfAChangedFolderAreIncompleteUntilRunAgain(String added) throws IOException {
    Path one = resumeShard(1);
    Files.writeString(book.resolve(added), Samples.SOUND + Samples.SOUND);
    Path two = resumeShard(2);
    Run stale = Run.of("report", one, two);
    assertThat(stale.err()).contains("did not see the same files");
    assertThat(stale.status()).isEqualTo(2);
    Run fresh = Run.of("report", resumeShard(1), two);
    assertThat(fresh.out()).contains("5 problems: 4 confirmed, 1 faulty");
    assertThat(fresh.status()).isEqualTo(1);
  }

  @Test
  void shardsWrittenAsJsonAreCheckedToo() throws IOException {
    Path one = jsonShard("1/2");
    assertThat(Run.of("report", one).status()).isEqualTo(2);
    assertThat(Run.of("report", one, jsonShard("2/2")).status()).isEqualTo(1);
    Files.writeString(book.resolve("0.sgf"), Samples.SOUND);
    assertThat(Run.of("report", one, jsonShard("2/2")).err()).contains("the same files");
  }

  @Test
  void aShardWithoutProblemsIsNotMissing() throws IOException {
    Run merged =
        Run.of("report", jsonShard("1/4"), jsonShard("2/4"), jsonShard("3/4"), jsonShard("4/4"));
    assertThat(merged.err()).isEmpty();
  }

  @Test
  void anUnfinishedRunOrALostLineFailsTheMerge() throws IOException {
    resume();
    List<String> lines = Files.readAllLines(results);
    Files.write(results, lines.subList(0, lines.size() - 1));
    assertThat(Run.of("report", results).status()).isEqualTo(2);
    Files.write(results, lines.stream().filter(line -> !line.contains("faulty")).toList());
    assertThat(Run.of("report", results).err()).contains("2 of 3 problems");
  }

  @Test
  void aDeletedFileLeavesTheReportUntilItIsBack() throws IOException {
    resume();
    Path away = Files.move(book.resolve("b.sgf"), folder.resolve("b.sgf"));
    resume();
    Run without = Run.of("report", results);
    assertThat(without.out()).contains("1 problem: 1 confirmed");
    assertThat(without.status()).isZero();
    Files.move(away, book.resolve("b.sgf"));
    resume();
    assertThat(Run.of("report", results).status()).isEqualTo(1);
    assertThat(stored()).isEqualTo(3);
  }

  @Test
  void aRunOnPartOfTheFilesKeepsTheOthers() {
    resume();
    Run.of("verify", book.resolve("a.sgf"), "--resume", results);
    assertThat(Run.of("report", results).out()).contains("3 problems");
  }

  @Test
  void aFileOfFormatOneIsResumed() throws IOException {
    String old = Files.readString(Path.of("src/test/resources/stored/verify-1.jsonl"));
    Path file = book.resolve("a.sgf");
    Files.writeString(
        results,
        old.replace("\"a.sgf\"", "\"" + file + "\"")
            .replace("f8ff60d1fe398f07", Digest.of(Samples.SOUND)));
    assertThat(Run.of("verify", file, "--json", "--resume", results).field("millis"))
        .containsExactly("252.467");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "marks":"right",    |                  | marks
          "nodes":29,         |                  | nodes
          "faulty"            | "odd"            | verdict
          "line":["C19"]      | "line":[null]    | findings
          "line":["C19"]      | "line":["Z99"]   | line
          """)
  void aDamagedFieldIsNamed(String sound, String damaged, String field) throws IOException {
    List<String> lines = Files.readAllLines(Path.of("src/test/resources/stored/verify-1.jsonl"));
    lines.set(3, lines.get(3).replace(sound, damaged == null ? "" : damaged));
    Run run = Run.of("report", Files.write(results, lines));
    assertThat(run.err()).contains("line 4", "\"" + field + "\"");
    assertThat(run.status()).isEqualTo(2);
  }

  private Path resumeShard(int number) {
    Path file = folder.resolve(number + ".jsonl");
    Run.of("verify", book, "--shard", number + "/2", "--resume", file);
    return file;
  }

  private Path jsonShard(String shard) throws IOException {
    return Files.writeString(
        folder.resolve(shard.charAt(0) + ".json"),
        Run.of("verify", book, "--shard", shard, "--json").out());
  }

  private Run resume(String... flags) {
    return Run.of(
        Stream.concat(Stream.of("verify", book, "--json", "--resume", results), Stream.of(flags))
            .toArray());
  }

  private long stored() throws IOException {
    return Files.readAllLines(results).stream()
        .filter(line -> line.contains("\"verdict\""))
        .count();
  }
}
