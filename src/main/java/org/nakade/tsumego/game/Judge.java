package org.nakade.tsumego.game;

import static org.nakade.search.Game.NO_MOVE;
import static org.nakade.search.ZonedGame.EVERYWHERE;
import static org.nakade.search.ZonedGame.NO_CELLS;
import static org.nakade.search.ZonedGame.PASS;
import static org.nakade.tsumego.game.Fight.ATTACKER;
import static org.nakade.tsumego.game.Fight.DEFENDER;

import java.util.Set;
import org.nakade.go.Benson;
import org.nakade.go.Board;

/** Says who has won a position without further search, and on which zone that rests. */
final class Judge {
  static final int NOBODY = -1;

  private final Fight fight;
  private final Board board;
  private final Benson benson;
  private final Death death;
  private final Zones zones;
  private final ZonePatterns patterns;
  private final boolean usesPatterns;
  private long zone;

  Judge(Fight fight, Set<Shortcut> shortcuts, long memoryBytes) {
    this.fight = fight;
    board = fight.board();
    benson = new Benson(board);
    death = new Death(fight, shortcuts);
    zones = new Zones(board);
    patterns = new ZonePatterns(fight, memoryBytes);
    usesPatterns = shortcuts.contains(Shortcut.PATTERNS);
  }

  /**
   * The winner, or {@link #NOBODY}.
   *
   * @param needsMove whether a win that takes a move is to be left to a search, which names it
   */
  int winner(boolean needsMove) {
    long target = fight.target();
    if (target == 0) {
      zone = 0;
      return ATTACKER;
    }
    if ((target & board.safe()) != 0) {
      zone = Long.lowestOneBit(target & board.safe());
      return DEFENDER;
    }
    long alive = benson.alive();
    if ((alive & target) != 0) {
      zone = benson.reason(alive & target, alive);
      return DEFENDER;
    }
    if (fight.passes() == 2) {
      zone = NO_CELLS;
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
