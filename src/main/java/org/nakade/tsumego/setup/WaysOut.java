package org.nakade.tsumego.setup;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.nakade.go.BoardSize;
import org.nakade.go.Colour;
import org.nakade.go.Point;
import org.nakade.go.Points;
import org.nakade.go.Position;

/**
 * Finds where the attacker's stones leave a gap to the open board. A path is open if it touches
 * none of them, so a two-space jump or a large knight's move still closes it. The first two lines
 * do not count, since a frame runs out along those anyway.
 */
public final class WaysOut {
  private static final int EDGE_LINES = 2;

  /** A path that gets to fewer open points than this leads into a pocket. */
  private static final int OPEN_BOARD = 30;

  private final Position position;
  private final BoardSize size;
  private final Colour defender;

  public WaysOut(Position position, Colour defender) {
    this.position = position;
    this.size = position.size();
    this.defender = defender;
  }

  /** The first points beyond a region on the paths that these stones can start with one move. */
  public Set<Point> exits(Set<Point> stones, Set<Point> region) {
    Set<Point> start = new HashSet<>(position.liberties(stones));
    start.removeIf(liberty -> attackersBeside(liberty) > 1);
    Set<Point> exits = reached(start, region::contains);
    exits.removeIf(point -> region.contains(point) || !position.isEmpty(point));
    return reached(exits, point -> true).size() < OPEN_BOARD ? Set.of() : exits;
  }

  /** Whether a chain stands in the open already, with two ways to go on. */
  public boolean standsOutside(Set<Point> chain) {
    Set<Point> start = new HashSet<>(position.liberties(chain));
    start.removeIf(liberty -> !isOpen(liberty));
    return start.size() >= 2 && reached(start, point -> true).size() >= OPEN_BOARD;
  }

  /**
   * Whether any empty points lead from these stones to the open board, however narrowly. Such a net
   * may hold, but only by reading that goes on beyond any frame.
   */
  public boolean hasHoleInNet(Set<Point> stones) {
    Predicate<Point> isFree = point -> position.isEmpty(point) && size.line(point) > EDGE_LINES;
    Set<Point> start = new HashSet<>(position.liberties(stones));
    start.removeIf(isFree.negate());
    return reached(start, point -> true, isFree).size() >= OPEN_BOARD;
  }

  /** The points of the open board that border a region, whether or not a path leads to them now. */
  public Set<Point> leaks(Set<Point> region) {
    Set<Point> border = new HashSet<>(Points.around(size, region));
    border.removeIf(point -> region.contains(point) || !isOpen(point));
    Set<Point> leaks = new HashSet<>();
    while (!border.isEmpty()) {
      Set<Point> beyond = reached(Set.of(border.iterator().next()), at -> !region.contains(at));
      border.stream()
          .filter(at -> beyond.size() >= OPEN_BOARD && beyond.contains(at))
          .forEach(leaks::add);
      border.removeAll(beyond);
    }
    return leaks;
  }

  /** A region that takes in each leak which a stone could touch while it is still hemmed in. */
  public Set<Point> clearOfTheNet(Set<Point> region) {
    Set<Point> larger = new HashSet<>(region);
    for (Point leak : leaks(region)) {
      if (size.neighbours(leak).stream().anyMatch(at -> region.contains(at) && !isOpen(at))) {
        larger.add(leak);
      }
    }
    return larger;
  }

  private Set<Point> reached(Set<Point> start, Predicate<Point> leadsOn) {
    return reached(start, leadsOn, this::isOpen);
  }

  private Set<Point> reached(Set<Point> start, Predicate<Point> leadsOn, Predicate<Point> isFree) {
    Set<Point> reached = new HashSet<>(start);
    Deque<Point> edge = new ArrayDeque<>(start);
    while (!edge.isEmpty()) {
      Point point = edge.pop();
      for (Point next : leadsOn.test(point) ? size.neighbours(point) : List.<Point>of()) {
        if (isFree.test(next) && reached.add(next)) {
          edge.push(next);
        }
      }
    }
    return reached;
  }

  private boolean isOpen(Point point) {
    return position.isEmpty(point) && size.line(point) > EDGE_LINES && attackersBeside(point) == 0;
  }

  private int attackersBeside(Point point) {
    return Points.count(size.neighbours(point), next -> position.at(next) == defender.opponent());
  }
}
