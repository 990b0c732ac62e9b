package org.nakade.tsumego.audit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;
import org.nakade.go.Board;
import org.nakade.go.NaiveBoard;
import org.nakade.tsumego.audit.Audit.Level;
import org.nakade.tsumego.game.Frame;
import org.nakade.tsumego.game.OpenFrames;
import org.nakade.tsumego.game.RandomFrames;

/** No advice, however confident, gets a false claim past the auditor. */
class AuditorTest {
  private static final List<String> THREE_IN_A_ROW = List.of("...T@", "TTTT@", "@@@@@");
  private static final List<String> FOUR_IN_A_ROW = List.of("....T@", "TTTTT@", "@@@@@@");

  /** It never resigns while a legal move is left, so the auditor's own search has to decide. */
  private record AnyMove(Claim claim) implements Adviser {
    @Override
    public int winningMove(Turn turn, int hint, List<Integer> tried) {
      return IntStream.concat(IntStream.range(0, turn.board().size()), IntStream.of(Turn.PASS))
          .filter(move -> !tried.contains(move) && turn.after(move, claim.defenderHasAim()) != null)
          .findFirst()
          .orElse(RESIGN);
    }

    @Override
    public int[] likelyMoves(Turn turn) {
      return new int[0];
    }
  }

  @Test
  void aKillThatIsNoneFailsWithTheLineThatLives() {
    Claim claim = claim(FOUR_IN_A_ROW, false, false, false);

    Audit audit = new Auditor(claim, new AnyMove(claim), 1 << 20).trySomeLines(50, () -> true);

    assertThat(audit.level()).isEqualTo(Level.FAILED);
    Turn end = claim.start();
    for (int move : audit.line()) {
      end = end.after(move, false);
    }
    assertThat(Boolean.TRUE.equals(claim.referee().defenderHasWon(end, true))).isTrue();
  }

  @Test
  void aTrueClaimFailsTooIfTheAdviserMissesTheVitalPoint() {
    assertThat(everyLine(claim(THREE_IN_A_ROW, true, true, true)).level()).isEqualTo(Level.FAILED);
  }

  @Test
  void twoEyesAreNeverCaptured() {
    Claim captured = claim(List.of("T.T.T@", "TTTTT@", "@@@@@@"), false, false, false);

    assertThat(everyLine(captured).level()).isEqualTo(Level.FAILED);
  }

  @Test
  void aBudgetThatRunsOutLeavesItSampled() {
    Claim claim = claim(List.of("TT.@", "@@@@"), false, false, false);

    assertThat(everyLine(claim).level()).isEqualTo(Level.COMPLETE);
    assertThat(new Auditor(claim, new AnyMove(claim), 1 << 20).tryEveryLine(() -> false).level())
        .isEqualTo(Level.SAMPLED);
  }

  @Property(tries = 300, shrinking = ShrinkingMode.OFF)
  void itsBoardPlaysAsTheNaiveOneDoes(@ForAll Random random) {
    Frame frame = OpenFrames.of(random, 14);
    NaiveBoard naive = RandomFrames.board(frame);
    List<String> rows = naive.toString().lines().skip(1).limit(19).toList();
    PlainBoard board =
        new PlainBoard(
            rows.stream().map(row -> row.replaceAll("(.) ?", "$1").replace('X', 'T')).toList(),
            PlainBoard.NO_KO);
    long target = naive.black();
    for (int i = 0; i < 40 && naive.empty() != 0; i++) {
      List<Integer> empty = NaiveBoard.cells(naive.empty());
      int cell = empty.get(random.nextInt(empty.size()));
      boolean defender = random.nextInt(3) > 0;
      NaiveBoard expected = naive.play(defender ? Board.BLACK : Board.WHITE, cell);
      PlainBoard actual = board.play(cell, defender);
      assertThat(actual == null).isEqualTo(expected == null);
      if (expected != null) {
        naive = expected;
        board = actual;
        target &= naive.black();
        assertThat(board.ko() == PlainBoard.NO_KO ? 0 : 1L << board.ko()).isEqualTo(naive.ko());
        assertThat(board.atStake()).isEqualTo(Long.bitCount(target));
        int living = Long.bitCount(naive.unconditionallyAlive() & target);
        assertThat(PlainLife.livingAtStake(board)).isEqualTo(living);
        Statistics.collect(living > 0);
      }
    }
    Statistics.coverage(seen -> seen.check(true).count(count -> count > 100));
  }

  private static Claim claim(
      List<String> diagram, boolean defenderMoves, boolean defenderHasAim, boolean defenderWins) {
    PlainBoard board = new PlainBoard(diagram, PlainBoard.NO_KO);
    return new Claim(
        new Turn(board, defenderMoves, 0, 0, null, Turn.PASS),
        defenderHasAim,
        Referee.ofLife(1),
        defenderWins);
  }

  private static Audit everyLine(Claim claim) {
    return new Auditor(claim, new AnyMove(claim), 1 << 20).tryEveryLine(() -> true);
  }
}
