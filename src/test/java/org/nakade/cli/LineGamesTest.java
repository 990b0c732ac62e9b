package org.nakade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

class LineGamesTest {
  private static List<String> run(int status, String... arguments) {
    StringWriter out = new StringWriter();
    assertThat(Main.run(new PrintWriter(out), new PrintWriter(out), arguments)).isEqualTo(status);
    return out.toString().lines().toList();
  }

  @Test
  void anIllegalPositionNamesItsMoveAndTheRestAreSolved() {
    List<String> lines =
        run(2, "connect4", "solve", "--json", "4444444", "12121213", "4\033", "4455");
    assertThat(lines.get(0)).contains("\"status\":\"error\"", "move 7 (4): the column is full");
    assertThat(lines.get(1)).contains("move 8 (3): the game is already won");
    assertThat(lines.get(2)).contains("columns go from 1 to 7").doesNotContain("\033");
    assertThat(lines.get(3))
        .startsWith("{\"position\":\"4455\",\"status\":\"solved\",\"score\":18,\"moves\":[\"3\"]");
  }

  @Test
  void aLimitGivesUnknown() {
    assertThat(run(0, "connect4", "solve", "--nodes", "99", "").get(0))
        .startsWith("empty board: unknown");
    assertThat(run(0, "gomoku", "solve", "--depth", "2", "h8").get(0)).contains("unknown", "depth");
  }

  @Test
  void gomokuPrintsTheWinningLine() {
    List<String> lines = run(2, "gomoku", "solve", "a1 a9 B1,b9 c1c9 d1 o1", "h8 h8");
    assertThat(lines.get(0)).contains("win by fours: e1 (");
    assertThat(lines.get(1)).endsWith("move 2 (h8): the cell is taken");
  }

  @Test
  void theComputerPlaysItself() {
    for (String game : List.of("connect4", "gomoku")) {
      assertThat(
              run(0, game, "play", "--first", "computer", "--second", "computer", "--depth", "2"))
          .last()
          .asString()
          .matches("Computer \\(.\\) wins\\.|The game is a draw\\.");
    }
  }

  @Test
  void impossibleSizesAreRefused() {
    assertThat(run(2, "connect4", "solve", "--size", "9x9", "").get(0))
        .contains("at most 64 cells");
    assertThat(run(2, "gomoku", "solve", "--size", "4", "").get(0)).contains("from 5 to 26");
  }
}
