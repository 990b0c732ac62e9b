package org.nakade.survey;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.tsumego.Solution;
import org.nakade.tsumego.region.GroupFinder;

/**
 * Each group is read with the stones beyond its region taken to be safe. This withdraws what was
 * proved against a wall that is itself in trouble.
 */
final class Walls {
  private Walls() {}

  static List<Fate> crossChecked(Position position, List<Fate> fates) {
    return fates.stream().map(fate -> checked(position, fate, fates)).toList();
  }

  /** Withdraws a death that was read with a neighbouring friend in the same straits left out. */
  static Fate checkedForNeighbours(Position position, Fate fate) {
    if (fate.status() == Status.ALIVE || fate.reason() != null) {
      return fate;
    }
    GroupFinder finder = new GroupFinder(position);
    for (Solution proof : fate.proofs()) {
      List<Point> region = Objects.requireNonNull(proof.stake()).region();
      boolean leavesOut =
          region.stream()
              .filter(point -> position.at(point) != fate.colour().opponent())
              .flatMap(point -> position.size().neighbours(point).stream())
              .anyMatch(
                  next ->
                      position.at(next) == fate.colour()
                          && !region.contains(next)
                          && !finder.hasRoom(next));
      if (leavesOut) {
        return Fate.unread(
            fate.group(),
            Status.UNKNOWN,
            "It may join a neighbour, and together they are too large to read out.");
      }
    }
    return fate;
  }

  private static Fate checked(Position position, Fate fate, List<Fate> fates) {
    if (fate.status() == Status.ALIVE || fate.reason() != null) {
      return fate;
    }
    Set<Point> wall = new HashSet<>();
    for (Solution proof : fate.proofs()) {
      List<Point> region = Objects.requireNonNull(proof.stake()).region();
      fate.stones().stream()
          .flatMap(stone -> position.size().neighbours(stone).stream())
          .filter(next -> !region.contains(next))
          .forEach(wall::add);
    }
    for (Fate other : fates) {
      if (other.colour() != fate.colour()
          && (other.status() == Status.DEAD || other.status() == Status.UNSETTLED)
          && !Collections.disjoint(wall, other.stones())) {
        return Fate.unread(
            fate.group(),
            Status.UNKNOWN,
            "It is in a race with the group at "
                + position.size().vertex(other.stones().get(0))
                + " that is too large to read out.");
      }
    }
    return fate;
  }
}
