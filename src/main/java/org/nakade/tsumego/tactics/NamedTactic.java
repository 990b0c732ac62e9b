package org.nakade.tsumego.tactics;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Colour;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.problem.Goal;
import org.nakade.problem.Problem;
import org.nakade.tsumego.answer.StakeKind;
import org.nakade.tsumego.setup.BadRequestException;
import org.nakade.tsumego.setup.OrientedProblem;

/** Makes a tactic of a goal and the stones that were named for it. */
public final class NamedTactic {
  private NamedTactic() {}

  /** The stones are as the user sees them, and the tactic is in the standard orientation. */
  public static Tactic of(OrientedProblem oriented, Goal goal, Collection<Point> named)
      throws BadRequestException {
    Position position = oriented.problem().position();
    Colour mover = oriented.problem().toPlay();
    List<Point> chains = new ArrayList<>();
    for (Point stone : named) {
      if (position.isEmpty(stone)) {
        throw new BadRequestException(
            "the target " + position.size().vertex(stone) + " is not a stone");
      } else if (Collections.disjoint(position.chain(stone), chains)) {
        chains.add(stone);
      }
    }
    long own = chains.stream().filter(stone -> position.at(stone) == mover).count();
    StakeKind kind = StakeKind.of(goal);
    if (kind == StakeKind.RACE && (chains.size() != 2 || own != 1)) {
      throw new BadRequestException("a race needs a target of two chains, one of each colour");
    } else if (kind != StakeKind.RACE && own != (goal.defends() ? chains.size() : 0)) {
      throw new BadRequestException(
          "the goal does not fit: %s plays, so the target must be %s's"
              .formatted(mover.word(), (goal.defends() ? mover : mover.opponent()).word()));
    } else if (kind == StakeKind.LINK && chains.size() != 2) {
      throw new BadRequestException(
          "a link needs a target of two chains, and this one has " + chains.size());
    } else if (chains.size() > Tactic.MOST_CHAINS) {
      throw new BadRequestException("the target has more than " + Tactic.MOST_CHAINS + " chains");
    }
    Position start = oriented.start();
    List<Point> stones =
        chains.stream().map(stone -> start.chain(oriented.turned(stone)).first()).toList();
    return Tactic.of(kind, start, stones, goal == Goal.CAPTURE && stones.size() > 1);
  }

  /** What a goal asks of the stones that a file marks; null if they do not fit it. */
  public static @Nullable Tactic marked(OrientedProblem oriented, Goal goal) {
    Problem problem = oriented.problem();
    Position position = problem.position();
    List<Point> marks =
        problem.marks().stream()
            .sorted(
                Comparator.comparing((Point stone) -> position.at(stone) != problem.toPlay())
                    .thenComparing(stone -> stone))
            .toList();
    boolean isGroup =
        StakeKind.of(goal) == StakeKind.CAPTURE
            && marks.stream()
                .anyMatch(
                    stone -> position.liberties(position.chain(stone)).size() > WeakPoints.WEAK);
    try {
      return marks.isEmpty() || isGroup ? null : of(oriented, goal, marks);
    } catch (BadRequestException misfit) {
      return null;
    }
  }
}
