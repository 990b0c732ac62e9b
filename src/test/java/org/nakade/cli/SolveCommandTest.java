package org.nakade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The whole command, on one problem saved in many ways. */
class SolveCommandTest {
  private static final Path FORMS = Path.of("src/test/resources/forms");
  private static final String PLAIN = FORMS.resolve("plain.sgf").toString();

  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @ParameterizedTest
  @CsvSource({"., 1", "multi, 2"})
  void everyFormGivesItsAnswerInInputOrder(String name, int moveColumn) throws IOException {
    Path folder = FORMS.resolve(name);
    List<String[]> rows = table(folder);
    Stream<String> files = rows.stream().map(row -> folder.resolve(row[0]).toString()).distinct();
    assertThat(solve(Stream.concat(Stream.of("--json"), files).toArray(String[]::new))).isZero();
    assertThat(out.toString().lines().toList())
        .zipSatisfy(
            rows,
            (line, row) ->
                assertThat(line)
                    .contains(row[0], "\"moves\":[\"" + row[moveColumn] + "\"")
                    .contains("\"outcome\":\"" + row[moveColumn + 1] + "\""));
  }

  @Test
  void eachBrokenFileGetsOneLineAndTheRestIsSolved() throws IOException {
    Path broken = FORMS.resolve("broken");
    assertThat(solve(broken.toString(), PLAIN)).isEqualTo(2);
    assertThat(err.toString().lines())
        .hasSameSizeAs(table(broken))
        .allMatch(line -> line.matches(".*\\.sgf: line \\d+, column \\d+: .+"));
    assertThat(out.toString()).contains("plain.sgf: Black kills with B19.", "14 errors");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --time 60                      | Black kills with B19. If Black passes, White lives.
          --to-play w                    | White lives with B19.
          --after C19                    | White lives with B19.
          --after C19,pass               | plain.sgf after Black C19, White pass: Black to play
          --after C19 --nodes 1          | plain.sgf after Black C19: White to play
          --all-moves                    | No other move does as well.
          --algorithm alphabeta          | Black kills with B19.
          --goal kill --target A18:B18   | Black kills with B19.
          --region A19:D18 --memory 16M  | Black kills with B19.
          --nodes 1                      | Unknown.
          """)
  void flagsChangeTheQuestion(String flags, String sentence) {
    assertThat(solve((PLAIN + " " + flags).split(" "))).isZero();
    assertThat(out.toString()).contains(sentence);
    assertThat(err.toString()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--time 0",
        "--time NaN",
        "--nodes -1",
        "--threads 0",
        "--memory 512",
        "--memory 999T",
        "--to-play red",
        "--target I19",
        "--region A19:Z25",
        "--charset none",
        "--goal ko"
      })
  void aWrongValueIsNamed(String flag) {
    assertThat(solve((PLAIN + " " + flag).split(" "))).isEqualTo(2);
    assertThat(out.toString()).isEmpty();
    assertThat(err.toString()).contains(flag.split(" ")[0]).doesNotContain("Exception");
  }

  @Test
  void aClosedOutputStopsTheBatch() {
    PrintWriter closed = new PrintWriter(out);
    closed.close();
    assertThat(Main.run(closed, new PrintWriter(err), "solve", PLAIN, PLAIN)).isEqualTo(2);
    assertThat(err.toString()).contains("standard output is closed");
  }

  private int solve(String... arguments) {
    String[] line = Stream.concat(Stream.of("solve"), Stream.of(arguments)).toArray(String[]::new);
    return Main.run(new PrintWriter(out), new PrintWriter(err), line);
  }

  private static List<String[]> table(Path folder) throws IOException {
    List<String> lines = Files.readAllLines(folder.resolve("expected.tsv"));
    return lines.stream().skip(1).map(line -> line.split("\t")).toList();
  }
}
