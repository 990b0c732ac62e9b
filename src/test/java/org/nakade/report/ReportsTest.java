package org.nakade.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nakade.go.BoardSize;
import org.nakade.go.Colour;
import org.nakade.go.Play;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.answer.Ko;
import org.nakade.tsumego.answer.Solution;

class ReportsTest {
  private static final Point A9 = new Point(0, 0);
  private static final Point B9 = new Point(1, 0);
  private static final Point A8 = new Point(0, 1);
  private static final Answer.Source SOURCE = new Answer.Source("a.sgf", 1, false);
  private static final Solution KO =
      solution(
          Colour.BLACK,
          new Solution.Proved(
              Fate.KO,
              Fate.ALIVE,
              new Ko(Ko.Kind.DIRECT, Colour.BLACK, Colour.WHITE, 1, 0),
              List.of(B9),
              false,
              List.of(B9, Point.PASS),
              Solution.Details.NONE));

  private final StringWriter text = new StringWriter();
  private final PrintWriter out = new PrintWriter(text);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          BLACK | DEAD  | ALIVE | Black kills with B9. If Black passes, White lives.
          WHITE | ALIVE | KO    | White lives with B9. If White passes, it is a ko.
          WHITE | SEKI  | DEAD  | White lives in seki with B9. If White passes, White dies.
          BLACK | DEAD  | DEAD  | White dies, whoever plays first.
          BLACK | DEAD  |       | Black kills with B9. What follows if Black passes was not proved.
          """)
  void verdictsAreSentences(Colour toPlay, Fate outcome, Fate ifPass, String sentence) {
    List<Point> moves = outcome == ifPass ? List.of() : List.of(B9);
    Solution.Proved proved =
        new Solution.Proved(outcome, ifPass, null, moves, false, moves, Solution.Details.NONE);
    assertThat(Sentences.verdict(solution(toPlay, proved))).isEqualTo(sentence);
  }

  @Test
  void movesThatTheDiagramCannotShowAreListed() {
    Point a8 = new Point(0, 1);
    List<Play> line = Play.alternating(Colour.BLACK, List.of(B9, a8, B9));
    assertThat(new BoardDiagram(KO.position(), KO.stake(), line).hiddenMoves())
        .containsExactly("White 2 at A8,", "Black 3 at 1.");
  }

  @Test
  void aLoneProblemGetsACroppedDiagram() {
    new DetailedReport(out, out).add(new Answer.Searched(SOURCE, List.of(), KO, 2));
    assertThat(text.toString())
        .isEqualToNormalizingNewlines(
            """
            a.sgf: Black to play

                 A  B  C  D
               +------------
             9 | +  X1 .  .
             8 |(O) .  .  .
             7 | X  .  .  .
             6 | .  .  .  .

            White 2 passes.
            X Black   O White   ( ) at stake   + where play was considered

            Black gets a ko with B9. It is a direct ko: Black takes first, and White needs 1
            more ko threat than Black to win it. If Black passes, White lives.
            Main line: Black 1 B9, White 2 pass.

            Assumed.
            1,234 nodes in 2 ms.
            """);
  }

  @Test
  void jsonHasTheAgreedFields() {
    new JsonReport(out, Mode.SOLVE).add(new Answer.Searched(SOURCE, List.of(), KO, 0.4));
    assertThat(text)
        .hasToString(
            """
            {"file":"a.sgf","index":1,"status":"solved","toPlay":"B",\
            "outcome":"ko","ifPass":"alive",\
            "ko":{"kind":"direct","takesFirst":"B","behind":"W","threats":1,"approachMoves":0},\
            "moves":["B9"],"everyMove":false,"line":["B9","pass"],"kept":[],"givenUp":[],"confirmedIn":null,"goal":"life","defender":"W","target":["A8"],\
            "region":["A9","B9"],"assumptions":["Assumed."],"nodes":1234,"after":[],\
            "board":{"width":9,"height":9,"black":["A7"],"white":["A8"]},\
            "millis":0.4,"oneOfSeveral":false}
            """);
  }

  @Test
  void aGuessIsNeverAMove() {
    Solution.Outlook outlook = new Solution.Outlook(Fate.DEAD, List.of(B9), 0.6);
    Solution unknown = solution(Colour.BLACK, new Solution.Unknown("Time ran out.", B9, outlook));
    new JsonReport(out, Mode.SOLVE).add(new Answer.Searched(SOURCE, List.of(), unknown, 1));
    assertThat(text.toString())
        .contains("\"status\":\"unknown\"", "\"guess\":\"B9\"", "\"moves\":[]")
        .contains("\"confidence\":0.6,\"guessedOutcome\":\"dead\"", "\"outcome\":null");
    assertThat(Sentences.verdict(unknown))
        .endsWith(
            "B9, with a chance of about 60%. It seems that White dies, but none of this is proved.");
  }

  @Test
  void controlCharactersNeverReachTheTerminal() {
    Answer failed = new Answer.Failed(new Answer.Source("a\033[2J", 2, true), "b\233\7");
    new ListReport(out, out, Mode.SOLVE, true).add(failed);
    new JsonReport(out, Mode.SOLVE).add(failed);
    assertThat(text.toString()).doesNotContain("\033", "\233", "\7").contains("u001b[2J #2: b");
  }

  @Test
  void theProgressBarIsErasedBeforeTheSummary() {
    Report report = new Progress(new ListReport(out, out, Mode.SOLVE, true), out);
    report.expect(2);
    report.add(new Answer.Searched(SOURCE, List.of(), KO, 1));
    report.add(new Answer.Failed(SOURCE, "broken"));
    report.finish();
    assertThat(text.toString())
        .containsPattern("\033\\[K\\R2 problems in .*: 1 solved \\(1 ko\\), 1 error\\.\\R\\z");
  }

  private static Solution solution(Colour toPlay, Solution.Verdict verdict) {
    Map<Point, Colour> stones = Map.of(A8, Colour.WHITE, new Point(0, 2), Colour.BLACK);
    Solution.Stake stake = new Solution.Stake(Colour.WHITE, List.of(A8), List.of(A9, B9));
    return new Solution(
        Position.of(new BoardSize(9, 9), stones),
        toPlay,
        stake,
        verdict,
        List.of("Assumed."),
        1234);
  }
}
