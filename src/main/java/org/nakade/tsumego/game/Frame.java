package org.nakade.tsumego.game;

import java.util.Collection;
import java.util.List;
import java.util.SplittableRandom;
import org.nakade.go.Board;
import org.nakade.go.Colour;
import org.nakade.go.Grid;
import org.nakade.go.Point;
import org.nakade.go.Position;

/**
 * A problem cut out of its board. Whatever the real colours, the defender is black here and the
 * attacker white.
 *
 * @param grid the region; all else is the attacker's, but for the defender's safe friends
 * @param defenders the defender's stones in the region
 * @param attackers the attacker's stones in the region
 * @param target the stones at stake: the group is dead once every one has been captured
 * @param ko the point that may not be retaken on the first move, as a set
 */
public record Frame(Grid grid, long defenders, long attackers, long target, long ko) {

  /** The part of a position that lies on a grid. */
  public static Frame of(Position position, Colour defender, Grid grid, Collection<Point> target) {
    Point ko = position.koPoint();
    return new Frame(
        grid,
        grid.set(position.stones(defender)),
        grid.set(position.stones(defender.opponent())),
        grid.set(target),
        ko == null ? 0 : grid.set(List.of(ko)));
  }

  public Frame withTarget(long stones) {
    return new Frame(grid, defenders, attackers, stones, ko);
  }

  /** Whether the defender has safe stones to link up with. */
  public boolean hasFriends() {
    return grid.anchored(Board.BLACK) != 0;
  }

  /** Tells the positions of different frames of one problem apart in a table. */
  public long key() {
    long key = 0;
    long[] sets = {
      defenders,
      attackers,
      target,
      ko,
      grid.anchored(Board.BLACK),
      grid.anchored(Board.WHITE),
      grid.openEnds()
    };
    for (long set : sets) {
      key = new SplittableRandom(key + set).nextLong();
    }
    for (Point point : grid.points(grid.all())) {
      key = new SplittableRandom(key + point.hashCode()).nextLong();
    }
    return key;
  }
}
