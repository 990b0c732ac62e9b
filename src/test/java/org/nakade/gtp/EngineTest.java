package org.nakade.gtp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nakade.Samples;

class EngineTest {
  @TempDir Path folder;
  private final Script script = new Script();

  @Test
  void theCornerOfEachGameIsSaved() throws IOException {
    assertThat(script.ask(load(Samples.FIRST_GAME), "genmove b")).isEqualTo("A9");
    assertThat(script.ask(load(Samples.SECOND_GAME), "genmove b")).isIn("A8", "A9");
  }

  @Test
  void aProblemIsPlayedOutAndThenPassed() throws IOException {
    assertThat(script.ask(load(Samples.problem("")), "reg_genmove b", "genmove b"))
        .isEqualTo("B19");
    assertThat(script.ask("genmove b")).isEqualTo("PASS");
    assertThat(script.ask("final_status_list dead")).isEqualTo("D19 A18 B18 C18 D18");
    assertThat(script.ask("undo", "undo", "play b C19", "genmove w")).isEqualTo("B19");
  }

  @Test
  void theLosingSideResistsWithAMoveThatNeedsAnAnswer() throws IOException {
    script.ask(
        load(
            "(;SZ[19]PL[B]AW[ab][bb][cb][db][eb][fb][fa]AB[ac][bc][cc][dc][ec][fc][gc][gb][ga][ca])"));
    String resistance = script.ask("genmove b");
    assertThat(resistance).isNotEqualTo("PASS");
    assertThat(script.ask("genmove w")).isNotEqualTo("PASS");
  }

  @Test
  void eachProblemOfABoardIsAnsweredWhereItIsPlayed() throws IOException {
    assertThat(script.ask(load(Samples.TWO_CORNERS), "play b C19", "genmove w")).isEqualTo("B19");
    assertThat(script.ask("play b R1", "genmove w")).isEqualTo("S1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      owl_attack B18          | = 1 B19
      owl_defend B18          | = 1 B19
      owl_attack A17          | = 0
      owl_defend A17          | = 1 PASS
      owl_does_attack B19 B18 | = 1
      owl_does_attack A19 B18 | = 0
      owl_does_defend B19 B18 | = 1
      owl_does_defend B18 B18 | ? illegal move
      dragon_status B18       | = critical B19 B19
      owl_attack K10          | ? vertex must not be empty
      attack B18              | = 1 B19
      connect A17 E19         | = 1 PASS
      disconnect A17 E19      | = 0
      connect A17 B18         | ? vertices must have same color
      analyze_semeai A17 E19  | ? vertices must have different colors
      defend K10              | ? vertex must not be empty
      final_status_list seki 1 | =
      7 known_command genmove | =7 true
      """)
  void commandsAnswerAsGnuGoDoes(String command, String reply) throws IOException {
    assertThat(script.replies(load(Samples.problem("")), command)).last().isEqualTo(reply);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      AB[ci][ch][dh][cg][dg]AW[di][eh][fi][fh][fg][eg] | attack D1        | 2 E1
      AB[ci][ch][dh][cg][dg]AW[di][eh][fi][fh][fg][eg] | defend D1        | 1 E1
      AB[dd][df]AW[ce][ee][be][fe]                     | connect D6 D4    | 1 D5
      AB[dd][df]AW[ce][ee][be][fe]                     | disconnect D6 D4 | 1 D5
      AB[dg][dh][di][ef][ff][gf][gg][gh][gi]AW[eg][eh][ei][df][cf][bf][bg][bh][bi] | analyze_semeai D2 E2 | 1 1 F[123]
      AB[dg][dh][di][ef][ff][gf][gg][gh][gi]AW[eg][eh][ei][df][cf][bf][bg][bh][bi][cg] | analyze_semeai D2 E2 | 0 0 PASS
      """)
  void tacticsGetGnuGosCodes(String stones, String command, String reply) throws IOException {
    assertThat(new Script(40_000).ask(load("(;SZ[9]" + stones + ")"), command)).matches(reply);
  }

  @Test
  void gnuGosArgumentsAreTaken() throws IOException {
    String game = load(Samples.FIRST_GAME);
    assertThat(script.ask(game + " b8", "move_history").lines())
        .containsExactly("white D9", "black C9");
    assertThat(script.ask(game + " A1", "move_history").lines()).hasSize(14);
    assertThat(script.ask("final_score 1")).isEqualTo(script.ask("final_score"));
    Path likeAMove = Files.writeString(folder.resolve("a.sgf B8"), Samples.SECOND_GAME);
    assertThat(script.ask("loadsgf " + likeAMove, "move_history").lines()).hasSize(16);
  }

  @ParameterizedTest
  @CsvSource({
    "KM[375]AP[GNU Go:3.8]AP[foxwq], 7.5",
    "KM[650]RU[Japanese]AP[foxwq], 6.5",
    "KM[50]RU[Japanese]AP[foxwq], 0.5",
    "KM[350]RU[Chinese]AP[foxwq], 7",
    "KM[7.5]RU[Chinese]AP[foxwq], 7.5",
    "KM[325], 6.5",
    "KM[3.75], 7.5",
    "KM[350]RU[Chinese], 350",
    "KM[0.5]RU[Chinese], 0.5"
  })
  void komiIsReadInPoints(String properties, String komi) throws IOException {
    assertThat(script.ask(load("(;SZ[19]" + properties + ")"), "get_komi")).isEqualTo(komi);
  }

  @Test
  void foxsKomiMayBePassedOnByAClient() {
    assertThat(script.ask("komi 375", "get_komi")).isEqualTo("7.5");
  }

  @Test
  void aSnapbackIsNoAttack() throws IOException {
    script.ask(load("(;SZ[9]AB[ba][ia][cb][ib][ac:ic]AW[ca][da][fa][ha][ab][bb][db:hb])"));
    assertThat(script.replies("owl_attack B9", "owl_does_attack A9 B9", "dragon_status B9"))
        .containsExactly("= 0", "= 0", "= alive");
  }

  @Test
  void aMoveIsChosenAmongThoseAllowed() throws IOException {
    String problem = load(Samples.problem(""));
    assertThat(script.ask(problem, "lz-genmove_analyze b avoid b B19 1"))
        .matches("(?s).*play [AC]19")
        .doesNotContain("move B19");
    assertThat(script.ask(problem, "lz-genmove_analyze b avoid w B19 1")).endsWith("play B19");
    assertThat(script.ask(problem, "lz-genmove_analyze b allow b K10 1")).endsWith("play K10");
    assertThat(script.ask(load(Samples.FIRST_GAME), "level 1", "lz-genmove_analyze b allow b G5 1"))
        .endsWith("play G5");
    assertThat(script.ask(load(Samples.SECOND_GAME), "lz-genmove_analyze b avoid b A9,A8 1"))
        .doesNotContain("play A9", "play A8");
  }

  @Test
  void aBetterKoComesFirst() {
    String problem = "loadsgf problems/35-kill-the-stone-left-behind.sgf 1";
    assertThat(script.ask(problem, "top_moves_black"))
        .containsSubsequence("E19 100.00", "B18 55.00", "F18 52.50");
    assertThat(script.ask("nakade-moves b")).contains("COLOR yellow F18", "COLOR yellow C18");
  }

  @Test
  void theBestMoveIsGreenThoughItGetsOnlySeki() {
    assertThat(script.ask("loadsgf problems/09-seki-ring-in-the-centre.sgf 1", "nakade-moves w"))
        .contains("COLOR green K10\nLABEL K10 seki", "COLOR red K11")
        .containsOnlyOnce("COLOR green");
  }

  @Test
  void aSavedPositionTellsEveryClientWhoIsToPlay() throws IOException {
    assertThat(script.ask(load("(;SZ[9]PL[W]AB[aa]AW[cc];W[dd])"), "printsgf"))
        .containsSubsequence("AW[cc]", "AB[aa]", "PL[W]", "W[dd]");
    assertThat(script.ask(load("(;SZ[9]AW[cc]AB[aa])"), "printsgf"))
        .containsSubsequence("AB[aa]", "AW[cc]", "PL[B]");
  }

  @Test
  void aVersionThatLizzieWouldWarnOfComesSecond() {
    assertThat(script.ask("version")).isEqualTo("0.17.0 (release 1.2.3)");
  }

  @Test
  void aKoHasItsOwnCode() throws IOException {
    assertThat(script.ask(load(Samples.SECOND_GAME), "owl_attack C9")).matches("[23] [AB][0-9]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "play b",
        "play x A1",
        "play b A18",
        "play b A1 A2",
        "boardsize 99",
        "komi NaN",
        "genmove",
        "genmove b w",
        "loadsgf no-such.sgf",
        "set_free_handicap A1 A1",
        "gogui-setup b A1 w",
        "lz-analyze allow",
        "time_left b",
        "final_status_list x",
        "nonsense"
      })
  void aMalformedCommandChangesNothing(String command) throws IOException {
    String before = script.ask(load(Samples.problem("")), "printsgf");
    assertThat(script.replies(command).get(0)).startsWith("?");
    assertThat(script.ask("printsgf")).isEqualTo(before);
  }

  @Test
  void aSavedGameLoadsAsItWas() {
    Path file = folder.resolve("a game.sgf");
    String board =
        script.ask(
            "boardsize 9",
            "komi 6.5",
            "fixed_handicap 2",
            "play w E5",
            "play b pass",
            "printsgf " + file,
            "showboard");
    assertThat(script.ask("boardsize 19", "komi 0", "loadsgf " + file, "showboard"))
        .isEqualTo(board);
    assertThat(script.replies("get_komi", "get_handicap")).containsExactly("= 6.5", "= 2");
  }

  @Test
  void aLineThatIsTooLongIsRefusedAndTheNextIsAnswered() {
    assertThat(script.replies("name " + "x".repeat(300_000), "name"))
        .containsExactly("? the line is longer than 256 KiB", "= nakade");
  }

  @ParameterizedTest
  @ValueSource(strings = {"b", "w"})
  void itFinishesAndWinsAGameAgainstRandomMoves(String own) {
    Random random = new Random(1);
    script.ask("boardsize 7", "komi 6.5", "level 1");
    int passes = 0;
    for (int turn = 0; passes < 2; turn++) {
      assertThat(turn).isLessThan(400);
      String colour = turn % 2 == 0 ? "b" : "w";
      String move =
          colour.equals(own) ? script.ask("genmove " + colour) : playAtRandom(colour, random);
      passes = move.equals("PASS") ? passes + 1 : 0;
    }
    assertThat(script.ask("final_score")).startsWithIgnoringCase(own + "+");
  }

  private String playAtRandom(String colour, Random random) {
    for (int tries = 0; tries < 20; tries++) {
      String move = "ABCDEFG".charAt(random.nextInt(7)) + "" + (1 + random.nextInt(7));
      if (script.replies("play " + colour + " " + move).get(0).equals("=")) {
        return move;
      }
    }
    script.ask("play " + colour + " pass");
    return "PASS";
  }

  private String load(String sgf) throws IOException {
    return "loadsgf " + Files.writeString(folder.resolve("a.sgf"), sgf);
  }
}
