package org.nakade.tsumego.game;

import static org.nakade.go.Board.BLACK;
import static org.nakade.go.Board.WHITE;
import static org.nakade.go.Cells.NONE;
import static org.nakade.go.Cells.count;
import static org.nakade.go.Cells.first;
import static org.nakade.go.Cells.lowest;
import static org.nakade.go.Cells.only;
import static org.nakade.go.Cells.withoutFirst;

import java.util.List;
import org.nakade.go.AnyWidth;
import org.nakade.go.BoardSize;
import org.nakade.go.Cells;
import org.nakade.go.Grid;
import org.nakade.go.Point;
import org.nakade.go.Points;
import org.nakade.go.Region;

/**
 * Where the defender could still make a real eye, whatever stands there now. Only the wall, the
 * attacker's safe stones, rules a point out. An area that the wall closes in, and that has no two
 * such points apart from each other, can hold neither life nor seki.
 */
@AnyWidth
final class EyeSpace {
  /** A piece of wall with fewer points could not live by itself. */
  private static final int SMALLEST_ISLAND = 8;

  private final Grid grid;

  /** The points that one more diagonal stone of the wall makes false. */
  private final long halfFalse;

  private final long untouched;
  private final boolean falseEyesAreWorthless;

  EyeSpace(Grid grid) {
    this.grid = grid;
    Region region = grid.region();
    this.falseEyesAreWorthless = !wallHasIsland(region);
    long once = NONE;
    long twice = NONE;
    for (int cell = 0; cell < region.count(); cell++) {
      List<Point> diagonals = region.corners(region.point(cell));
      int hostile = diagonals.size() < 4 ? 1 : 0;
      for (Point diagonal : diagonals) {
        hostile += isWallOrEdge(region, diagonal) ? 1 : 0;
      }
      once |= hostile >= 1 ? only(cell) : NONE;
      twice |= hostile >= 2 ? only(cell) : NONE;
    }
    halfFalse = once;
    untouched =
        grid.all()
            & ~grid.anchored(WHITE)
            & ~grid.openEnds()
            & ~(falseEyesAreWorthless ? twice : NONE);
  }

  /** The possible eye points where no stone of the region belongs to the wall. */
  long untouched() {
    return untouched;
  }

  /** What is left of {@code eyes} once the stones {@code joined} are part of {@code wall}. */
  long after(long eyes, long joined, long wall) {
    long left = eyes;
    long diagonal = NONE;
    for (long rest = joined; rest != 0; rest = withoutFirst(rest)) {
      int cell = first(rest);
      left &= ~grid.neighbours(cell);
      diagonal |= grid.diagonals(cell);
    }
    left &= ~joined;
    if (!falseEyesAreWorthless) {
      return left;
    }
    left &= ~(diagonal & halfFalse);
    for (long rest = diagonal & left; rest != 0; rest = withoutFirst(rest)) {
      if (count(grid.diagonals(first(rest)) & wall) >= 2) {
        left &= ~lowest(rest);
      }
    }
    return left;
  }

  /** The areas outside {@code wall} that hold a target stone and some hope for it. */
  long hopeful(long wall, long eyes, long target) {
    long hopeful = NONE;
    long open = grid.all() & ~wall;
    long rest = hasHope(open, eyes) ? target : NONE;
    while (rest != 0) {
      long area = grid.flood(lowest(rest), open);
      hopeful |= hasHope(area, eyes) ? area : NONE;
      rest &= ~area;
    }
    return hopeful;
  }

  /** The stones of {@code wall} that leave the areas of these target stones without hope. */
  long reason(long wall, long target) {
    long area = grid.flood(target, grid.all() & ~wall);
    long reason = grid.around(area) & wall;
    long inner = area & untouched & ~grid.around(reason);
    for (long rest = inner; rest != 0; rest = withoutFirst(rest)) {
      reason |= grid.diagonals(first(rest)) & wall;
    }
    return reason;
  }

  /** Whether these stones of the wall, on a point's diagonals, make it worthless as an eye. */
  boolean makeFalse(long corners, int cell) {
    return falseEyesAreWorthless && count(corners) + Cells.bit(halfFalse, cell) >= 2;
  }

  boolean hasHope(long area, long eyes) {
    return holdsTwoEyes(grid, area & eyes) || (area & grid.anchored(BLACK)) != 0;
  }

  /** Whether two of these points are apart from each other. */
  static boolean holdsTwoEyes(Grid grid, long points) {
    int count = count(points);
    return count > 2 || (count == 2 && (grid.neighbours(first(points)) & points) == 0);
  }

  private static boolean isWallOrEdge(Region region, Point point) {
    return region.cell(point) == Region.FIXED_WHITE || region.cell(point) == Region.OFF_BOARD;
  }

  /**
   * A group that runs all round an island of the wall can live with two false eyes. A smaller piece
   * is safe only because it cannot be surrounded, so a frame that calls it safe has ruled that out.
   */
  private static boolean wallHasIsland(Region region) {
    BoardSize size = region.size();
    List<Point> outside = size.points().stream().filter(point -> !region.contains(point)).toList();
    return Points.parts(outside, size::surroundings).stream()
        .filter(piece -> piece.size() >= SMALLEST_ISLAND)
        .anyMatch(piece -> piece.stream().allMatch(point -> size.line(point) > 1));
  }
}
