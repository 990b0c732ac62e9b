package org.nakade.tsumego.setup;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Point;
import org.nakade.problem.Goal;

/**
 * What the user asks beyond the problem itself. These are orders, where the file gives hints.
 *
 * @param goal what the problem's first player is to do, or null to work it out
 * @param target stones whose chains are at stake, in the order given; empty to work them out
 * @param region the points where play is considered; empty to work them out
 * @param after moves to play first, in turn, starting with the problem's first player
 * @param allMoves whether to prove every move that reaches the outcome
 */
public record Request(
    @Nullable Goal goal,
    Set<Point> target,
    Set<Point> region,
    List<Point> after,
    boolean allMoves) {

  /** Leaves everything to the solver. */
  public static final Request PLAIN = new Request(null, Set.of(), Set.of(), List.of(), false);

  /** Whether it names a group, a region or a goal, and asks for no tactic. */
  public boolean pointsOutLife() {
    return !isTactical() && (goal != null || !target.isEmpty() || !region.isEmpty());
  }

  /** Whether it asks for a capture, a link or a race. */
  public boolean isTactical() {
    return goal != null && !goal.isLifeOrDeath();
  }
}
