package org.nakade.tsumego.game;

import static org.nakade.go.Cells.NONE;
import static org.nakade.search.Game.NO_MOVE;
import static org.nakade.tsumego.game.Fight.ATTACKER;
import static org.nakade.tsumego.game.Fight.DEFENDER;
import static org.nakade.tsumego.game.FightZones.EVERYWHERE;
import static org.nakade.tsumego.game.FightZones.QUESTION;
import static org.nakade.tsumego.game.LifeGame.PASS;

import java.util.Set;
import org.nakade.go.AnyWidth;
import org.nakade.go.Board;

/** Says who has won a position without further search, and on which zone that rests. */
@AnyWidth
final class Judge {
  static final int NOBODY = -1;

  private final Fight fight;
  private final Board board;
  private final Ending ending;
  private final Death death;
  private final Zones zones;
  private final ZonePatterns patterns;
  private final boolean usesPatterns;
  private long zone = NONE;

  Judge(Fight fight, Set<Shortcut> shortcuts, ZonePatterns patterns) {
    this.fight = fight;
    board = fight.board();
    ending = fight.ending();
    death = new Death(fight, shortcuts);
    zones = new Zones(board);
    this.patterns = patterns;
    usesPatterns = shortcuts.contains(Shortcut.PATTERNS);
  }

  /**
   * The winner, or {@link #NOBODY}.
   *
   * @param needsMove whether a win that takes a move is to be left to a search, which names it
   */
  int winner(boolean needsMove) {
    if (ending.isCaptured()) {
      zone = NONE;
      return ATTACKER;
    }
    zone = ending.zoneOfLife();
    if (zone != 0) {
      return DEFENDER;
    }
    if (fight.passes() == 2) {
      zone = QUESTION;
      return 1 - fight.prover();
    }
    boolean attackerMoves = fight.mover() == ATTACKER && !needsMove;
    if ((attackerMoves || fight.passes() == 0) && death.isCertain(attackerMoves)) {
      zone = zones.closed(ATTACKER, death.reason());
      return ATTACKER;
    }
    if (usesPatterns && !needsMove && patterns.find()) {
      zone = patterns.foundZone();
      return patterns.foundWinner();
    }
    return NOBODY;
  }

  boolean isDead() {
    return death.isCertain(true);
  }

  /** The zone of the win that was found last. */
  long zone() {
    return zone;
  }

  /** Keeps a result, unless it rests on the last move: on a pass to return, or on a ko's ban. */
  void learn(int winningMove, long solvedZone) {
    boolean general =
        winningMove == NO_MOVE
            ? fight.passes() == 0 && (board.ko() & solvedZone) == 0
            : fight.passes() == 0 || winningMove != PASS;
    if (usesPatterns && general && solvedZone != EVERYWHERE) {
      patterns.add(winningMove == NO_MOVE ? 1 - fight.mover() : fight.mover(), solvedZone);
    }
  }
}
