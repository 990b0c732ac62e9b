package org.nakade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nakade.Samples;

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
    assertThat(Run.of("report", one).err()).containsIgnoringCase("shard");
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
