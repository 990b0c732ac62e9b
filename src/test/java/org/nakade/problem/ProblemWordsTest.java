package org.nakade.problem;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nakade.go.Colour;

class ProblemWordsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Black to play and live.                  | BLACK | LIVE
          White to kill                            | WHITE | KILL
          White just played A. Black to play.      | BLACK |
          ^W to play                               | WHITE |
          Black to play and win the capturing race | BLACK | RACE
          Black to play. Do not allow it to live.  | BLACK |
          It is hard for White to live.            |       |
          LIVE.                                    |       | LIVE
          黑先活                                    | BLACK | LIVE
          黑先杀白                                  | BLACK | KILL
          白先黒死                                  | WHITE | KILL
          黒先活き                                  | BLACK | LIVE
          黒先コウ                                  | BLACK |
          黑先双活                                  | BLACK |
          黑先，黑棋不死                            | BLACK | LIVE
          흑선 활                                   | BLACK | LIVE
          Black to capture the cutting stones.     | BLACK | CAPTURE
          How can White save the marked stones?    |       | SAVE
          White to play and connect.               | WHITE | CONNECT
          Black to cut                             | BLACK | CUT
          It is too late for Black to connect.     |       |
          Black to capture and kill.               | BLACK | KILL
          黑先，如何吃掉白棋棋筋                    | BLACK | CAPTURE
          黑先渡过                                  | BLACK | CONNECT
          白先分断                                  | WHITE | CUT
          黒先 攻め合い                             | BLACK | RACE
          黒番、二子を助けてください                | BLACK | SAVE
          흑선 연결                                 | BLACK | CONNECT
          백선 수상전                               | WHITE | RACE
          백선 흑사                                 | WHITE | KILL
          """)
  void onlySetPhrasesCount(String text, Colour toPlay, Goal goal) {
    assertThat(ProblemWords.read(text)).isEqualTo(new ProblemWords(toPlay, goal));
  }
}
