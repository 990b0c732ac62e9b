package org.nakade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Captures, links and races as a user asks for them. */
class TacticsCommandTest {
  private static final String LADDER = "SZ[19]PL[B]AB[cp][dq][eq]AW[dp]";

  /** The stone on D4 cuts, and Q16 breaks both ladders. Only the net at E5 captures it. */
  private static final String NET = "SZ[19]PL[B]AB[co][cp][bp][dq][eq]AW[dp][cq][bq][cr][dr][pd]";

  /** Each side's three stones have three outside liberties, so whoever starts wins. */
  private static final String RACE =
      "SZ[9]PL[B]AB[dg][dh][di][ef][ff][gf][gg][gh][gi]AW[eg][eh][ei][df][cf][bf][bg][bh][bi]";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      SZ[19]PL[B]AB[cp][dq][eq]AW[dp]                  | capture | D4      | dead  | alive | board
      SZ[19]PL[W]AB[cp][co][dq][eq]AW[dp]              | save    | D4      | alive | dead  |
      SZ[19]PL[W]AB[dd][ed][df][ef]AW[ce][fe]          | cut     | D16,D14 | alive | alive | board
      SZ[19]PL[W]AB[dd][df]AW[ce][ee][be][fe]          | cut     | D16,D14 | dead  | alive |
      SZ[19]PL[B]AB[dd][df]AW[ce][ee][be][fe]          | connect | D16,D14 | alive | dead  | board
      """)
  void eachGoalIsProved(
      String stones, String goal, String target, String outcome, String ifPass, String confirmedIn)
      throws IOException {
    Run run = solve(stones, "--json", "--goal", goal, "--target", target);
    assertThat(run.field("outcome")).containsExactly(outcome);
    assertThat(run.field("ifPass")).containsExactly(ifPass);
    assertThat(run.field("confirmedIn").get(0).equals("board")).isEqualTo(confirmedIn != null);
  }

  @Test
  void aBreakerAcrossTheBoardSpoilsTheLadder() throws IOException {
    Run run =
        solve(LADDER + "[pd]", "--json", "--goal", "capture", "--target", "D4", "--after", "D5");
    assertThat(run.field("outcome")).containsExactly("alive");
    assertThat(run.out()).contains("counts as saved once");
  }

  /** In a frame, the chain would die by running along the edge into a wall that is not there. */
  @Test
  void aLoneChainIsDeadOnlyIfTheWholeBoardBearsThatOut() throws IOException {
    Path file = file(LADDER + "[pd]");
    Run run =
        Run.of("solve", file, "--json", "--goal", "kill", "--target", "D4", "--nodes", 500_000);
    assertThat(run.out()).contains("may run out", "\"status\":\"unknown\"");
  }

  @Test
  void aLadderIsAuditedAgainstEveryMoveOnTheBoard() throws IOException {
    Run run =
        solve(
            "SZ[9]PL[B]AB[cf][dg][eg]AW[df]",
            "--json",
            "--goal",
            "capture",
            "--target",
            "D4",
            "--audit");
    assertThat(run.field("audit")).containsExactly("complete");
  }

  @Test
  void theFirstTargetOfARaceIsTheDefender() throws IOException {
    Run own = solve(RACE, "--json", "--goal", "race", "--target", "D2,E2");
    Run other = solve(RACE, "--json", "--goal", "race", "--target", "E2,D2");
    assertThat(own.out())
        .contains(
            "\"goal\":\"race\"",
            "\"defender\":\"B\"",
            "\"outcome\":\"alive\"",
            "\"ifPass\":\"dead\"");
    assertThat(other.out())
        .contains("\"defender\":\"W\"", "\"outcome\":\"dead\"", "\"rival\":[\"D3\",\"D2\",\"D1\"]");
  }

  @Test
  void takingTheStonesInAnEyeWinsNoRace() throws IOException {
    Run run =
        solve(
            "SZ[9]PL[B]AB[ab][bb][cb][db][da]AW[aa][ba][ac][bc][cc][dc][ec][eb][ea]",
            "--goal",
            "race",
            "--target",
            "A8,A9");
    assertThat(run.out()).contains("Unknown. This is no race");
  }

  @Test
  void aStoneThatIsTakenInAKoIsNotCapturedYet() throws IOException {
    String ko = "SZ[9]PL[B]AB[ci][ch][dh][cg][dg]AW[di][eh][fi][fh][fg][eg]";
    Run run = solve(ko, "--json", "--goal", "capture", "--target", "D1");
    assertThat(run.field("outcome")).containsExactly("ko");
    assertThat(run.field("moves")).containsExactly("E1");
  }

  @Test
  void aBarePositionGetsItsQuestionInAPlayersWords() throws IOException {
    assertThat(solve(NET).out()).contains("Black captures the cutting stone with E5.");
    assertThat(solve(NET, "--goal", "capture").out()).contains("with E5.");
  }

  @Test
  void wordsAndMarksNameTheTactic() throws IOException {
    Run run = solve("SZ[19]AB[dd][df]AW[ce][ee][be][fe]TR[dd][df]C[黑先连接]");
    assertThat(run.out()).contains("Black connects with D15.", "The marked stones are taken");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      capture | C4    | the target must be White's
      save    | D4    | the target must be Black's
      connect | D3,E3 | two chains, and this one has 1
      race    | C4,D3 | one of each colour
      capture | K10   | K10 is not a stone
      """)
  void aTargetThatDoesNotFitItsGoalIsRefused(String goal, String target, String complaint)
      throws IOException {
    Run run = solve(LADDER, "--goal", goal, "--target", target);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("a.sgf", complaint);
  }

  @Test
  void storedResultsTellTheSameStory() throws IOException {
    Path stored = folder.resolve("results.jsonl");
    Run first = solve(RACE, "--json", "--goal", "race", "--target", "D2,E2", "--resume", stored);
    assertThat(Run.of("report", stored, "--json").out()).isEqualTo(first.out());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      (;B[eo];W[do];B[dn]C[RIGHT])(;B[do];W[ep])            | confirmed
      (;B[eo];W[do];B[dn]C[RIGHT])(;B[jj];W[ep];B[kk]C[RIGHT]) | faulty
      (;B[eo];W[do];B[dn]C[RIGHT])(;B[eo];W[ep];B[kk]C[RIGHT]) | unknown
      """)
  void theLinesOfATreeShowWhatIsAtStake(String tree, String verdict) throws IOException {
    Run run = Run.of("verify", file(NET + tree), "--json", "--nodes", 150_000);
    assertThat(run.field("verdict")).containsExactly(verdict);
    assertThat(run.field("goal")).doesNotContain("life");
  }

  @Test
  void aWrittenTreeIsConfirmedWhenItIsReadBack() throws IOException {
    Path out = folder.resolve("out");
    solve(RACE, "--goal", "race", "--target", "D2,E2", "--out", out);
    assertThat(out.resolve("a.sgf"))
        .content()
        .contains("win the capturing race", "Black wins the race");
    Run run = Run.of("verify", out, "--json", "--nodes", 100_000);
    assertThat(run.field("verdict")).containsExactly("confirmed");
    assertThat(run.field("goal")).containsExactly("race");
  }

  private Run solve(String stones, Object... flags) throws IOException {
    return Run.of(
        Stream.concat(Stream.of("solve", file(stones), "--nodes", 100_000), Stream.of(flags))
            .toArray());
  }

  private Path file(String contents) throws IOException {
    return Files.writeString(folder.resolve("a.sgf"), "(;" + contents + ")");
  }
}
