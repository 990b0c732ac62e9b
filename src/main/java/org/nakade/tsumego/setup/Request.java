package org.nakade.tsumego.setup;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Point;
import org.nakade.problem.Goal;
import org.nakade.problem.Problem;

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

  /** Whether it asks for no tactic, and it or the problem's words point out life and death. */
  public boolean pointsOutLife(Problem problem) {
    return !isTactical()
        && (goal != null || !target.isEmpty() || !region.isEmpty() || problem.lifeGoal() != null);
  }

  /** Whether it asks for a capture, a link or a race. */
  public boolean isTactical() {
    return goal != null && !goal.isLifeOrDeath();
  }
}
