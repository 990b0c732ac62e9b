package org.nakade.tsumego;

import java.util.Comparator;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.nakade.go.Grid;
import org.nakade.go.Play;
import org.nakade.go.Point;
import org.nakade.tsumego.Solution.Stake;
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

  /** For a group as it stands before any requested moves. */
  Framer(Task task, Group original) {
    this(task, original, task.afterMoves(original), new RegionFinder(task.start(), original));
  }

  private Framer(Task task, Group original, Group group, RegionFinder atStart) {
    this.task = task;
    this.original = original;
    this.group = group;
    this.atStart = atStart;
  }

  Task task() {
    return task;
  }

  /** The group as it stands in the position to solve. */
  Group group() {
    return group;
  }

  /** The same group one move on, which is given as the user sees it. */
  Framer after(Point move) {
    Task next = task.after(move);
    Play play = new Play(task.toPlay(), next.lastMove());
    return new Framer(next, original, group.after(play, next.position()), atStart);
  }

  Framer withNewStonesAtStake() {
    Set<Point> target = new HashSet<>(group.stones());
    target.removeIf(
        stone -> original.stones().contains(stone) && !original.target().contains(stone));
    return new Framer(task, original, new Group(group.defender(), group.stones(), target), atStart);
  }

  /** Whether the position and stake are the problem's own, so that one expects something to do. */
  boolean isAsPosed() {
    return !task.hasMoves() && !task.hasTarget();
  }

  boolean defenderMoves() {
    return task.toPlay() == group.defender();
  }

  /** The frame within a margin, or of the user's region; none if it has too many points. */
  Optional<Frame> frame(Margin margin) {
    RegionFinder now = task.hasMoves() ? new RegionFinder(task.position(), group) : atStart;
    if (!task.region().isEmpty()) {
      return now.frame(now.completed(task.region()), Margin.TIGHT);
    }
    Set<Point> region = new HashSet<>(atStart.region(margin));
    if (!task.hasMoves()) {
      return now.frame(region, margin);
    }
    Set<Point> own = now.region(margin);
    region.addAll(own);
    return now.frame(now.completed(region), margin).or(() -> now.frame(own, margin));
  }

  /** What one of its frames stakes, as the user sees it. */
  Stake stake(Frame frame) {
    Grid grid = frame.grid();
    return new Stake(
        group.defender(),
        task.userPoints(group.target()).stream().sorted().toList(),
        task.userPoints(grid.points(grid.all())).stream().sorted().toList());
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
