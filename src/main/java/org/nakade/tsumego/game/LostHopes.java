package org.nakade.tsumego.game;

import static org.nakade.go.Board.BLACK;
import static org.nakade.go.Cells.NONE;
import static org.nakade.go.Cells.count;
import static org.nakade.go.Cells.first;
import static org.nakade.go.Cells.lowest;
import static org.nakade.go.Cells.withoutFirst;

import org.nakade.go.AnyWidth;
import org.nakade.go.Grid;

/**
 * Says why the defender loses hopes when the wall grows. A hope is a point that could become an eye
 * or link up with friends.
 *
 * <p>A win of the attacker holds wherever its zone matches and the defender has no other hopes. So
 * the zone need not show how the wall ran before, only what takes a hope away during the proof.
 * That makes one proof serve for all the ways in which the margin may have been played out.
 */
@AnyWidth
final class LostHopes {
  private final Grid grid;
  private final EyeSpace eyeSpace;

  LostHopes(Grid grid, EyeSpace eyeSpace) {
    this.grid = grid;
    this.eyeSpace = eyeSpace;
  }

  /**
   * The stones of {@code wall} that take away the hopes that it does, and that cut off the areas
   * that it leaves without hope.
   *
   * @param eyes the eye points before the stones {@code joined} became part of the wall
   * @param zone stones that are needed anyway
   */
  long reason(long eyes, long joined, long wall, long target, long zone) {
    long open = grid.all() & ~wall;
    long eyesLeft = eyeSpace.after(eyes, joined, wall);
    long links = grid.anchored(BLACK);
    long spoiled = eyes & ~eyesLeft;
    if (!eyeSpace.hasHope(open, eyesLeft)) {
      return spoilers(spoiled, wall, joined & links, zone);
    }
    long kept = eyeSpace.hopeful(wall, eyesLeft, target);
    long lostTarget = target & ~kept;
    long reason = lostTarget == 0 ? NONE : eyeSpace.reason(wall, lostTarget);
    if (kept == 0) {
      return reason;
    }
    long beyond = (eyesLeft | links & open) & ~kept & ~grid.flood(lostTarget, open);
    long far = NONE;
    if (beyond != 0) {
      long fence = grid.around(kept) & wall;
      long side = grid.flood(beyond, grid.all() & ~kept & ~fence);
      long area = grid.flood(beyond, open);
      far = count(grid.around(side) & fence) <= count(grid.around(area) & wall) ? side : area;
      reason |= grid.around(far) & ~far;
    }
    return spoilers(spoiled & ~far, wall, reason | joined & links & ~far, zone);
  }

  /** Adds stones of the wall that keep these points from being eyes. */
  private long spoilers(long points, long wall, long reason, long zone) {
    long chosen = reason;
    for (long rest = points; rest != 0; rest = withoutFirst(rest)) {
      int cell = first(rest);
      long near = (grid.neighbours(cell) | lowest(rest)) & wall;
      long corners = grid.diagonals(cell) & wall;
      long known = chosen | zone;
      if ((near & known) == 0 && eyeSpace.makeFalse(corners & known, cell)) {
        chosen |= corners & known;
      } else {
        chosen |= near == 0 ? corners : Zones.oneOf(near, known);
      }
    }
    return chosen;
  }
}
