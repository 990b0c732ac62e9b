package org.nakade.tsumego.choice;

import java.util.List;
import org.nakade.go.Point;
import org.nakade.go.Points;
import org.nakade.go.Position;
import org.nakade.tsumego.game.Frame;
import org.nakade.tsumego.region.FrameBuilder;
import org.nakade.tsumego.region.Margin;
import org.nakade.tsumego.setup.Group;
import org.nakade.tsumego.setup.GroupCandidates;
import org.nakade.tsumego.setup.GroupFinder;
import org.nakade.tsumego.setup.OrientedProblem;

/** What a position looks like before any search. */
public enum Openness {
  /** A group is walled in, or is too large to be a side issue. */
  SHUT_IN,
  /** No group is, so the point may well be a capture, a link or a race. */
  OPEN,
  /** Its stones are too many, or too far apart, for one problem. */
  WHOLE_GAME;

  /** A group of more weight is nearly always the subject, even with friends or a way out. */
  private static final int LIGHT_GROUP = 36;

  private static final int MOST_STONES = 60;

  /** Stones this near to each other are in one scene. */
  private static final int NEAR = 3;

  public static Openness of(OrientedProblem posed) {
    GroupCandidates candidates = new GroupCandidates(posed);
    Position position = posed.start();
    String objection = candidates.objection();
    if (objection != null) {
      return objection.equals(GroupCandidates.NO_GROUP) && isOneScene(position) ? OPEN : WHOLE_GAME;
    }
    Group group = candidates.likeliest();
    if (new GroupFinder(position).weight(group) > LIGHT_GROUP) {
      return SHUT_IN;
    }
    FrameBuilder frames = new FrameBuilder(posed, group);
    return frames.frame(Margin.NORMAL).map(Frame::hasFriends).orElse(true) || frames.hasWayOut()
        ? OPEN
        : SHUT_IN;
  }

  /** Whether both sides have stones, and most lie together. The rest may be ladder breakers. */
  private static boolean isOneScene(Position position) {
    List<Point> stones =
        position.size().points().stream().filter(point -> !position.isEmpty(point)).toList();
    return stones.size() <= MOST_STONES
        && stones.stream().map(position::at).distinct().count() > 1
        && Points.parts(
                stones,
                stone ->
                    stones.stream()
                        .filter(other -> Points.distance(stone, List.of(other)) <= NEAR)
                        .toList())
            .stream()
            .anyMatch(scene -> 2 * scene.size() > stones.size());
  }
}
