package org.nakade.tsumego.game;

import static org.nakade.go.Cells.bit;
import static org.nakade.go.Cells.first;
import static org.nakade.go.Cells.withoutFirst;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.nakade.go.AnyWidth;
import org.nakade.go.Cells;
import org.nakade.go.Grid;
import org.nakade.go.Region;
import org.nakade.go.Word;
import org.nakade.search.Game;

/** Looks a fight's positions up among the {@link Precedents}, which go by the board's points. */
@AnyWidth
final class PrecedentFinder {
  /** A smaller proof is found again as quickly as it is looked up. */
  private static final int FEWEST_NODES = 6;

  private final Fight fight;
  private final Precedents precedents;
  private final long heart;
  private final int[] pointOfCell;
  private final int[] cellOfPoint;

  /** For each cell, the key of a defending stone and of an attacking one. */
  private final @Word long[] keys = new long[2 * Cells.BITS];

  PrecedentFinder(Fight fight, Precedents precedents) {
    this.fight = fight;
    this.precedents = precedents;
    Grid grid = fight.board().grid();
    Region region = grid.region();
    heart =
        grid.set(precedents.heartIn(region, grid.points(fight.eyes() | grid.around(fight.eyes()))));
    pointOfCell = new int[region.count()];
    cellOfPoint = new int[1 << Precedents.POINT_BITS];
    Arrays.fill(cellOfPoint, Game.NO_MOVE);
    for (int cell = 0; cell < region.count(); cell++) {
      pointOfCell[cell] = region.size().index(region.point(cell));
      cellOfPoint[pointOfCell[cell]] = cell;
      SplittableRandom random = new SplittableRandom(pointOfCell[cell]);
      keys[2 * cell] = random.nextLong();
      keys[2 * cell + 1] = random.nextLong();
    }
  }

  /** The move that won a like position, or none. It may be illegal here. */
  int move() {
    int point = precedents.find(key());
    return point < 0 ? Game.NO_MOVE : cellOfPoint[point];
  }

  void note(int winningMove, @Word long work) {
    if (work >= FEWEST_NODES && winningMove != Game.NO_MOVE && winningMove != GoGame.PASS) {
      precedents.keep(key(), pointOfCell[winningMove]);
    }
  }

  private @Word long key() {
    @Word long key = fight.mover() == Fight.DEFENDER ? -1 : Integer.MIN_VALUE;
    long attackers = fight.board().stones(Fight.ATTACKER);
    for (long rest = heart & ~fight.board().empty(); rest != 0; rest = withoutFirst(rest)) {
      key ^= keys[2 * first(rest) + bit(attackers, first(rest))];
    }
    return key;
  }
}
