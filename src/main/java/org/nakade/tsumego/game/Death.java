package org.nakade.tsumego.game;

import static org.nakade.go.Cells.NONE;
import static org.nakade.go.Cells.count;
import static org.nakade.go.Cells.lowest;
import static org.nakade.tsumego.game.Fight.ATTACKER;
import static org.nakade.tsumego.game.Fight.DEFENDER;

import java.util.Set;
import org.nakade.go.AnyWidth;
import org.nakade.go.Board;
import org.nakade.go.Grid;

/** The static tests which show that the group will be captured, whoever holds the ko threats. */
@AnyWidth
final class Death {
  private final Fight fight;
  private final Board board;
  private final Grid grid;
  private final EyeSpace eyeSpace;
  private final Connections connections;
  private final BigEye bigEye;
  private final LostHopes lostHopes;
  private final boolean usesConnections;
  private final boolean usesBigEyes;
  private final boolean countsHopes;
  private long wall = NONE;
  private long eyeReason = NONE;

  Death(Fight fight, Set<Shortcut> shortcuts) {
    this.fight = fight;
    board = fight.board();
    grid = board.grid();
    eyeSpace = fight.eyeSpace();
    connections = new Connections(board);
    bigEye = new BigEye(grid);
    lostHopes = new LostHopes(grid, eyeSpace);
    usesConnections = shortcuts.contains(Shortcut.CONNECTIONS);
    usesBigEyes = shortcuts.contains(Shortcut.BIG_EYES);
    countsHopes = shortcuts.contains(Shortcut.HOPES);
  }

  /**
   * Whether the group is dead.
   *
   * @param attackerMoves whether the attacker may be counted on to move first
   */
  boolean isCertain(boolean attackerMoves) {
    long connected = usesConnections ? connections.find() : NONE;
    wall = fight.wall() | connected;
    eyeReason = NONE;
    long eyes = connected == 0 ? fight.eyes() : eyeSpace.after(fight.eyes(), connected, wall);
    boolean mayBeOneEye = usesBigEyes && count(eyes & ~board.stones(DEFENDER)) <= BigEye.MAX_POINTS;
    if (connected == 0 && !mayBeOneEye) {
      return false;
    }
    long area = eyeSpace.hopeful(wall, eyes, fight.target());
    return area == 0
        || (mayBeOneEye
            && (area & grid.anchored(DEFENDER)) == 0
            && isOneBigEye(eyes & area, attackerMoves));
  }

  /** The zone of the death that was just found. */
  long reason() {
    long stones =
        countsHopes
            ? lostHopes.reason(fight.eyes(), wall & ~fight.wall(), wall, fight.target(), NONE)
            : eyeSpace.reason(wall, fight.target());
    return connections.reason(stones) | eyeReason;
  }

  /**
   * The attacker can leave the chain that borders the eye until last, so no eye can arise under its
   * stones. The other chains stand on no eye point, and are captured before it.
   */
  private boolean isOneBigEye(long eyes, boolean attackerMoves) {
    long defenders = board.stones(DEFENDER);
    long open = eyes & ~defenders;
    for (long rest = (open == 0 ? eyes : grid.around(open)) & defenders; rest != 0; ) {
      long rim = board.chain(rest);
      long space = eyes & ~rim;
      long touching = board.border(rest) & space;
      rest &= ~rim;
      if (count(space) > BigEye.MAX_POINTS) {
        continue;
      }
      long gaps = grid.around(grid.all() & ~space) & space & ~touching;
      long attackers = board.stones(ATTACKER) & space;
      if ((!EyeSpace.holdsTwoEyes(grid, space)
              || bigEye.breathless(attackers, board.empty() & space) == 0)
          && bigEye.isDead(space, touching, gaps, attackers, defenders & space, !attackerMoves)) {
        eyeReason = space | essentialPart(rim, eyes | grid.around(space));
        return true;
      }
    }
    return false;
  }

  /** The rim's stones among {@code needed} and enough others to join them, or else all. */
  private long essentialPart(long rim, long needed) {
    long part = rim & needed;
    for (int step = 0; step < 2; step++) {
      if (grid.flood(lowest(part), part) == part) {
        return part;
      }
      part |= grid.around(part) & rim;
    }
    return rim;
  }
}
