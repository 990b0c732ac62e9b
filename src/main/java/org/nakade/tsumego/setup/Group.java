package org.nakade.tsumego.setup;

import java.util.Comparator;
import java.util.HashSet;
import java.util.Set;
import java.util.SortedSet;
import org.nakade.go.Colour;
import org.nakade.go.Play;
import org.nakade.go.Point;
import org.nakade.go.Position;

/**
 * Stones whose life is in question.
 *
 * @param defender their colour
 * @param stones every stone that takes part on the defender's side
 * @param target those of them that are at stake
 */
public record Group(Colour defender, Set<Point> stones, Set<Point> target) {
  public SortedSet<Point> largestChain(Position position) {
    return stones.stream()
        .sorted()
        .map(position::chain)
        .max(Comparator.comparingInt(Set::size))
        .orElseThrow();
  }

  /** What is left of the group in the position that a move leads to. */
  public Group after(Play play, Position position) {
    Set<Point> left = new HashSet<>(stones);
    Point move = play.point();
    if (play.colour() == defender && !move.isPass() && GroupFinder.isNear(move, stones)) {
      left.add(move);
    }
    left.removeIf(position::isEmpty);
    Set<Point> atStake = new HashSet<>(target);
    atStake.retainAll(left);
    return new Group(defender, left, atStake);
  }
}
