package org.nakade.tsumego.region;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.nakade.go.Play;
import org.nakade.go.Point;
import org.nakade.tsumego.answer.Solution.Stake;
import org.nakade.tsumego.game.Frame;
import org.nakade.tsumego.setup.Group;
import org.nakade.tsumego.setup.OrientedProblem;

/** Cuts the frames of one group out of a problem's position. */
public final class FrameBuilder {
  private final OrientedProblem oriented;
  private final Group original;
  private final Group group;
  private final RegionFinder atStart;

  /** For a group as it stands before any requested moves. */
  public FrameBuilder(OrientedProblem oriented, Group original) {
    this(
        oriented,
        original,
        oriented.afterMoves(original),
        new RegionFinder(oriented.start(), original));
  }

  private FrameBuilder(
      OrientedProblem oriented, Group original, Group group, RegionFinder atStart) {
    this.oriented = oriented;
    this.original = original;
    this.group = group;
    this.atStart = atStart;
  }

  public OrientedProblem oriented() {
    return oriented;
  }

  /** The group as it stands in the position to solve. */
  public Group group() {
    return group;
  }

  /** The same group one move on, which is given as the user sees it. */
  public FrameBuilder after(Point move) {
    OrientedProblem next = oriented.after(move);
    Play play = new Play(oriented.toPlay(), next.lastMove());
    return new FrameBuilder(next, original, group.after(play, next.position()), atStart);
  }

  public FrameBuilder withNewStonesAtStake() {
    Set<Point> target = new HashSet<>(group.stones());
    target.removeIf(
        stone -> original.stones().contains(stone) && !original.target().contains(stone));
    return new FrameBuilder(
        oriented, original, new Group(group.defender(), group.stones(), target), atStart);
  }

  /** Whether the position and stake are the problem's own, so that one expects something to do. */
  public boolean isAsPosed() {
    return !oriented.hasMoves() && !oriented.hasTarget();
  }

  public boolean defenderMoves() {
    return oriented.toPlay() == group.defender();
  }

  /** The frame within a margin, or of the user's region; none if it has too many points. */
  public Optional<Frame> frame(Margin margin) {
    RegionFinder now = finder();
    if (!oriented.region().isEmpty()) {
      return now.frame(now.completed(oriented.region()), Margin.TIGHT);
    }
    Set<Point> region = new HashSet<>(atStart.region(margin));
    if (!oriented.hasMoves()) {
      return now.frame(region, margin);
    }
    Set<Point> own = now.region(margin);
    region.addAll(own);
    return now.frame(now.completed(region), margin).or(() -> now.frame(own, margin));
  }

  /** What one of its frames stakes, as the user sees it. */
  public Stake stake(Frame frame) {
    return new Stake(
        group.defender(),
        oriented.userPoints(group.target()).stream().sorted().toList(),
        oriented.userPoints(frame.region().points()).stream().sorted().toList());
  }

  /** Whether the group might run out to the open board, which no narrow frame shows. */
  public boolean hasWayOut() {
    RegionFinder now = finder();
    return oriented.region().isEmpty() && !now.exits(now.region(Margin.WIDE)).isEmpty();
  }

  /** A frame with more room round some of its exits; none if that has too many points. */
  public Optional<Frame> opened(Frame frame, Set<Point> exits, Margin margin) {
    RegionFinder now = finder();
    return now.frame(now.openedAt(exits, frame.region().points()), margin);
  }

  /** The wide frame, with an exit wherever it borders the open board; none if it is too large. */
  public Optional<Frame> leaking() {
    return frame(Margin.WIDE).flatMap(wide -> leaking(wide, Set.of()));
  }

  /** The same, with more room round some of its exits. */
  public Optional<Frame> leaking(Frame frame, Set<Point> exits) {
    RegionFinder now = finder();
    return now.leaking(now.openedAt(exits, frame.region().points()));
  }

  private RegionFinder finder() {
    return oriented.hasMoves() ? new RegionFinder(oriented.position(), group) : atStart;
  }
}
