package org.nakade.tsumego.audit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A board with all that the rules remember, and the line that led to it.
 *
 * @param threats how often one side may still retake a ko at once: the defender if positive, the
 *     attacker if negative
 * @param passes 1 once the side with the aim has passed of its own free will, and 2 once the other
 *     side has passed too, which ends the game
 * @param lastMove the move that led here from {@code before}
 */
public record Turn(
    PlainBoard board,
    boolean defenderMoves,
    int threats,
    int passes,
    @Nullable Turn before,
    int lastMove) {
  public static final int PASS = -1;

  /** The turn after a move, or null if that is illegal. */
  public @Nullable Turn after(int move, boolean defenderHasAim) {
    if (move == PASS) {
      return afterPass(defenderHasAim);
    }
    boolean retakes = move == board.ko();
    PlainBoard played = board.play(move, defenderMoves);
    if (played == null || (retakes && !moverHasThreat())) {
      return null;
    }
    int left = retakes ? threats - Integer.signum(threats) : threats;
    return new Turn(played, !defenderMoves, left, 0, this, move);
  }

  private Turn afterPass(boolean defenderHasAim) {
    if (passes == 1 && defenderMoves && threats > 0) {
      // An attacker who can wait has time to remove the threats.
      return new Turn(board, false, 0, 0, this, PASS);
    }
    boolean counts =
        passes == 1 || (defenderMoves == defenderHasAim && board.ko() == PlainBoard.NO_KO);
    return new Turn(board.pass(), !defenderMoves, threats, counts ? passes + 1 : 0, this, PASS);
  }

  private boolean moverHasThreat() {
    return defenderMoves ? threats > 0 : threats < 0;
  }

  long key() {
    long facts = ((threats * 1024L + board.ko() + 1) * 3 + passes) * 2 + (defenderMoves ? 1 : 0);
    return board.key() ^ PlainBoard.scramble(facts << 16 | 1);
  }

  /** The moves from the start. */
  List<Integer> line() {
    List<Integer> line = new ArrayList<>();
    for (Turn turn = this; turn.before != null; turn = turn.before) {
      line.add(turn.lastMove);
    }
    Collections.reverse(line);
    return line;
  }
}
