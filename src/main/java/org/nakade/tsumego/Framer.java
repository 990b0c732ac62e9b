package org.nakade.tsumego;

import java.util.Comparator;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.nakade.go.Point;
import org.nakade.tsumego.game.Frame;
import org.nakade.tsumego.region.Group;
import org.nakade.tsumego.region.Margin;
import org.nakade.tsumego.region.RegionFinder;

/** Cuts the frames of one group out of a task's position. */
final class Framer {
  private final Task task;
  private final Group original;
  private final Group group;
  private final RegionFinder atStart;
  private final RegionFinder now;

  /** For a group as it stands before any requested moves. */
  Framer(Task task, Group original) {
    this.task = task;
    this.original = original;
    this.group = task.afterMoves(original);
    this.atStart = new RegionFinder(task.start(), original);
    this.now = task.hasMoves() ? new RegionFinder(task.position(), group) : atStart;
  }

  /** The group as it stands in the position to solve. */
  Group group() {
    return group;
  }

  /** Whether the position is the problem's own, in which one expects something to do. */
  boolean isAsPosed() {
    return !task.hasMoves();
  }

  boolean defenderMoves() {
    return task.toPlay() == group.defender();
  }

  /** The frame within a margin, or of the user's region; none if it has too many points. */
  Optional<Frame> frame(Margin margin) {
    if (!task.region().isEmpty()) {
      return now.frame(now.completed(task.region()), Margin.TIGHT);
    }
    Set<Point> region = new HashSet<>(atStart.region(margin));
    if (task.hasMoves()) {
      region.addAll(now.region(margin));
      region = now.completed(region);
    }
    return now.frame(region, margin);
  }

  /** The same group with only its largest chain at stake, if that is less than now. */
  Optional<Group> core() {
    return original.target().stream()
        .sorted()
        .map(task.start()::chain)
        .max(Comparator.comparingInt(Set::size))
        .filter(chain -> !task.hasTarget() && chain.size() < original.target().size())
        .map(chain -> new Group(original.defender(), original.stones(), chain));
  }
}
