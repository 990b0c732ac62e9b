package org.nakade.tsumego.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;
import org.nakade.tsumego.network.Network;

/** Fights that are too large for brute force must get one answer, however they are asked. */
class ConsistencyTest {
  private static final int NODES = 4_000;

  @Property(tries = 250, shrinking = ShrinkingMode.OFF)
  void aSeriesOfQuestionsGetsTheAnswersOfEachAskedAfresh(@ForAll Random random) {
    Frame frame = OpenFrames.hard(random, 13, 20);
    Asking kept = new Asking(frame, Shortcut.ALL);
    for (int i = 0; i < 5; i++) {
      Question question = Asking.anyQuestion(random);
      boolean defenderMoves = random.nextBoolean();
      assertAgree(
          kept.moverWins(question, defenderMoves, NODES),
          new Asking(frame, Shortcut.ALL).moverWins(question, defenderMoves, NODES),
          frame);
    }
    expectComparisons(300);
  }

  @Property(tries = 100, shrinking = ShrinkingMode.OFF)
  void aPositionIsWonExactlyIfSomeMoveWins(@ForAll Random random) {
    Frame frame = OpenFrames.hard(random, 12, 20);
    Question question = Asking.anyQuestion(random);
    boolean defenderMoves = random.nextBoolean();
    Asking root = new Asking(frame, Shortcut.ALL);
    Asking after = new Asking(frame, Shortcut.ALL);
    after.game.ask(question, defenderMoves);
    if (after.game.lowerBound() == after.game.upperBound()) {
      return;
    }
    Boolean someMoveWins = false;
    for (int move :
        IntStream.concat(IntStream.of(after.game.rankedMoves()), IntStream.of(LifeGame.PASS))
            .toArray()) {
      after.game.play(move);
      after.game.startHere();
      Boolean refuted = after.moverWins(after.game, NODES);
      after.game.undo();
      if (refuted == null || !refuted) {
        someMoveWins = refuted == null ? null : Boolean.TRUE;
        break;
      }
    }
    assertAgree(root.moverWins(question, defenderMoves, NODES), someMoveWins, frame);
    expectComparisons(15);
  }

  @Property(tries = 200, shrinking = ShrinkingMode.OFF)
  void tinyTablesChangeNoAnswerInEitherWidth(@ForAll Random random) {
    Frame frame = OpenFrames.hard(random, 13, 20);
    Frame same = random.nextBoolean() ? frame : OpenFrames.padded(frame, 100);
    Asking cramped = new Asking(LifeGame.of(same, Shortcut.ALL, Network.builtIn(), 40_000), 1, 1);
    compare(frame, cramped, random, NODES);
    expectComparisons(30);
  }

  @Property(tries = 180, shrinking = ShrinkingMode.OFF)
  void regionsUpToTheLargestGetTheSameAnswers(@ForAll Random random) {
    Frame frame = OpenFrames.hard(random, 13, 20);
    int points = List.of(63, 64, 127, 64 + random.nextInt(64)).get(random.nextInt(4));
    Frame padded = OpenFrames.padded(frame, points);
    assertThat(padded.region().count()).isEqualTo(points);
    compare(frame, new Asking(padded, Shortcut.ALL), random, NODES);
    expectComparisons(30);
  }

  @Property(tries = 40, shrinking = ShrinkingMode.OFF)
  void bothWidthsSearchTheSameNodes(@ForAll Random random) {
    Frame frame = OpenFrames.hard(random, 18, 20);
    Asking narrow = new Asking(frame, Shortcut.ALL);
    LifeGame game =
        new WideFightGame(frame, Shortcut.ALL, Network.builtIn(), new Precedents(), Asking.MEMORY);
    Asking wide = new Asking(game, Asking.MEMORY, 1);
    for (int i = 0; i < 2; i++) {
      Question question = Asking.anyQuestion(random);
      assertThat(wide.moverWins(question, i == 0, NODES))
          .isEqualTo(narrow.moverWins(question, i == 0, NODES));
      assertThat(wide.nodes()).isEqualTo(narrow.nodes());
    }
  }

  @Property(tries = 30, shrinking = ShrinkingMode.OFF)
  void threadsWithPatternsFindWhatOneFinds(@ForAll Random random) {
    Frame frame = OpenFrames.hard(random, 20, 1_500);
    Frame same = random.nextInt(4) > 0 ? frame : OpenFrames.padded(frame, 80);
    LifeGame game = LifeGame.of(same, Shortcut.ALL, Network.builtIn(), Asking.MEMORY);
    Asking threads = new Asking(game, Asking.MEMORY, 3);
    boolean compared = compare(frame, threads, random, 4 * NODES);
    Statistics.label("threads started").collect(compared && threads.nodes() > 2_500);
    Statistics.label("threads started").coverage(seen -> seen.check(true).count(n -> n >= 3));
  }

  private static boolean compare(Frame frame, Asking other, Random random, long nodes) {
    Question question = Asking.anyQuestion(random);
    boolean defenderMoves = random.nextBoolean();
    Boolean expected = new Asking(frame, Shortcut.ALL).moverWins(question, defenderMoves, nodes);
    return expected != null
        && assertAgree(other.moverWins(question, defenderMoves, 4 * nodes), expected, frame);
  }

  private static boolean assertAgree(Boolean actual, Boolean expected, Frame frame) {
    boolean compared = actual != null && expected != null;
    Statistics.label("mover wins").collect(compared ? actual : "unfinished");
    if (compared) {
      assertThat(actual).as(() -> RandomFrames.describe(frame)).isEqualTo(expected);
    }
    return compared;
  }

  private static void expectComparisons(int ofEachResult) {
    Statistics.label("mover wins")
        .coverage(
            seen -> {
              seen.check(true).count(count -> count >= ofEachResult);
              seen.check(false).count(count -> count >= ofEachResult);
            });
  }
}
