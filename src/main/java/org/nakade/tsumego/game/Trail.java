package org.nakade.tsumego.game;

import static org.nakade.go.Cells.NONE;
import static org.nakade.go.Cells.bit;
import static org.nakade.go.Cells.first;
import static org.nakade.go.Cells.only;
import static org.nakade.search.Game.NO_MOVE;
import static org.nakade.tsumego.game.GoGame.PASS;
import static org.nakade.tsumego.network.PositionGraph.TRAIL_ROWS;

import org.nakade.go.AnyWidth;
import org.nakade.go.Cells;
import org.nakade.go.Grid;
import org.nakade.go.Word;

/**
 * What the search has just seen near a position: the last moves, what won beside it, and on which
 * points. A move that keeps to those makes a proof that fits in with the others.
 */
@AnyWidth
final class Trail {
  // Where the rows of each fact start, after those of a point's first.
  private static final int HABIT_ROWS = TRAIL_ROWS + 90;
  private static final int CHAIN_ROWS = HABIT_ROWS + 72;
  private static final int TURN_ROWS = CHAIN_ROWS + 18;

  private static final int MOST_SIBLINGS = 3;
  private static final int PLIES = Fight.MAX_MOVES + 1;

  private final Fight fight;
  private final Grid grid;
  private final Habits habits;

  // By ply: the key of the position before it, and what has won there.
  private final @Word long[] parents = new long[PLIES];
  private final long[] siblingZones = Cells.array(PLIES);
  private final int[] siblings = new int[PLIES];
  private final long[] killers = Cells.array(PLIES);
  private final boolean[] isSiblingsKiller = new boolean[PLIES];

  /** For each side and each move of the other, the reply that last won. */
  private final long[] replies = Cells.array(2 * (PASS + 1));

  // What look() found.
  private long last = NONE;
  private long besideLast = NONE;
  private long diagonalToLast = NONE;
  private long nearLast = NONE;
  private long besideOwn = NONE;
  private long nearOwn = NONE;
  private long killer = NONE;
  private int killerKind;
  private long reply = NONE;
  private long zone = NONE;
  private long outerZone = NONE;

  Trail(Fight fight) {
    this.fight = fight;
    grid = fight.board().grid();
    habits = new Habits(fight);
  }

  /** Is told before each move. */
  void leave() {
    int next = fight.played() + 1;
    @Word long key = fight.key();
    if (parents[next] != key) {
      parents[next] = key;
      siblingZones[next] = NONE;
      siblings[next] = 0;
      isSiblingsKiller[next] = false;
    }
  }

  /** The side to move has won here, with no move if a static test or a pattern says so. */
  void noteWin(int move, long wonZone) {
    int ply = fight.played();
    siblingZones[ply] |= wonZone == FightZones.EVERYWHERE ? NONE : wonZone & grid.all();
    siblings[ply]++;
    if (move != NO_MOVE) {
      killers[ply] = setOf(move);
      isSiblingsKiller[ply] = true;
      replies[replySlot()] = killers[ply];
      habits.note(killers[ply]);
    }
  }

  /** Takes in the present position, which the other methods then describe. */
  void look() {
    int ply = fight.played();
    last = setOf(fight.moveBefore(1));
    besideLast = last == 0 ? NONE : grid.neighbours(first(last));
    diagonalToLast = last == 0 ? NONE : grid.diagonals(first(last));
    nearLast = grid.around(besideLast);
    long own = setOf(fight.moveBefore(2));
    besideOwn = own == 0 ? NONE : grid.neighbours(first(own));
    nearOwn = grid.around(besideOwn);
    killer = killers[ply];
    killerKind = isSiblingsKiller[ply] ? 1 : 2;
    reply = replies[replySlot()];
    zone = siblingZones[ply];
    outerZone = NONE;
    for (int above = ply - 1; above > 0 && outerZone == 0; above--) {
      outerZone = siblingZones[above];
    }
  }

  /** Writes the rows of an empty point. */
  void writePoint(int cell, short[] rows, int at) {
    int nearness = bit(nearLast, cell) + bit(diagonalToLast, cell) + 3 * bit(besideLast, cell);
    int kind = ((last == 0 ? 4 : Math.min(nearness, 3)) * 3 + killerKind * bit(killer, cell)) * 2;
    rows[at] = (short) (TRAIL_ROWS + (kind + bit(reply, cell)) * 3 + side(zone, only(cell)));
    int habit = habits.of(cell) * 3 + bit(nearOwn, cell) + 2 * bit(besideOwn, cell);
    rows[at + 1] = (short) (HABIT_ROWS + habit * 3 + side(outerZone, only(cell)));
  }

  short rowOfChain(long chain, int colour) {
    int nearness = (chain & last) != 0 ? 2 : (chain & besideLast) != 0 ? 1 : 0;
    return (short) (CHAIN_ROWS + (nearness * 3 + side(zone, chain)) * 2 + colour);
  }

  short rowOfTurn() {
    int won = Math.min(siblings[fight.played()], MOST_SIBLINGS);
    int lastKind = last == 0 ? 0 : (last & zone) == 0 ? 1 : 2;
    int hasKiller = killerKind == 1 && (killer & fight.board().empty()) != 0 ? 1 : 0;
    return (short) (TURN_ROWS + (won * 3 + lastKind) * 2 + hasKiller);
  }

  /** 0 without a zone, 1 outside it and 2 inside. */
  private static int side(long some, long points) {
    return some == 0 ? 0 : 2 - Cells.isEmptyAsBit(some & points);
  }

  private int replySlot() {
    return 2 * fight.moveBefore(1) + fight.mover();
  }

  private static long setOf(int move) {
    return move == PASS ? NONE : only(move);
  }
}
