package org.nakade.tsumego.game;

import static org.nakade.go.Cells.NONE;
import static org.nakade.go.Cells.count;
import static org.nakade.go.Cells.lowest;
import static org.nakade.tsumego.game.Fight.ATTACKER;
import static org.nakade.tsumego.game.Fight.DEFENDER;

import java.util.Set;
import org.nakade.go.AnyWidth;
import org.nakade.go.Board;
import org.nakade.go.Cells;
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
   * The attacker can leave the rim until last, so no eye can arise under its stones. The other
   * chains stand on no eye point but those of the space, and are captured before it.
   */
  private boolean isOneBigEye(long eyes, boolean attackerMoves) {
    long defenders = board.stones(DEFENDER);
    long open = eyes & ~defenders;
    long bordering = (open == 0 ? eyes : grid.around(open)) & defenders;
    long ring = NONE;
    for (long rest = bordering; rest != 0; rest &= ~board.chain(rest)) {
      long chain = board.chain(rest);
      if (killsWithin(chain, eyes, attackerMoves)) {
        return true;
      }
      ring |= (chain & ~eyes) != 0 ? chain : NONE;
    }
    return ring != 0 && ring != board.chain(ring) && killsWithin(ring, eyes, attackerMoves);
  }

  private boolean killsWithin(long rim, long eyes, boolean attackerMoves) {
    long space = eyes & ~rim;
    if (count(space) > BigEye.MAX_POINTS) {
      return false;
    }
    long attackers = board.stones(ATTACKER) & space;
    long[] rims = bordersOf(rim, space);
    long touching = BigEye.union(rims);
    long gaps = grid.around(grid.all() & ~space) & space & ~touching;
    long inner = board.stones(DEFENDER) & space;
    boolean isPlain = rims.length == 1 && !EyeSpace.holdsTwoEyes(grid, space);
    if ((!isPlain && bigEye.breathless(attackers, board.empty() & space) != 0)
        || !bigEye.isDead(space, rims, gaps, attackers, inner, !attackerMoves)) {
      return false;
    }
    eyeReason = space;
    for (long rest = rim; rest != 0; rest &= ~board.chain(rest)) {
      eyeReason |= essentialPart(board.chain(rest), eyes | grid.around(space));
    }
    return true;
  }

  /** For each of these chains, the points of the space that are next to it. */
  private long[] bordersOf(long chains, long space) {
    int count = 0;
    for (long rest = chains; rest != 0; rest &= ~board.chain(rest)) {
      count++;
    }
    long[] borders = Cells.array(count);
    for (long rest = chains; rest != 0; rest &= ~board.chain(rest)) {
      borders[--count] = board.border(rest) & space;
    }
    return borders;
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
