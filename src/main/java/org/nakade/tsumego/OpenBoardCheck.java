package org.nakade.tsumego;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.problem.Problem;
import org.nakade.search.Budget;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.answer.Solution;
import org.nakade.tsumego.proof.FrameResult;
import org.nakade.tsumego.proof.ProverCache;
import org.nakade.tsumego.proof.Scrutiny;
import org.nakade.tsumego.proof.TacticLadder;
import org.nakade.tsumego.proof.TacticPath;
import org.nakade.tsumego.region.Margin;
import org.nakade.tsumego.setup.BadRequestException;
import org.nakade.tsumego.setup.OrientedProblem;
import org.nakade.tsumego.setup.Request;
import org.nakade.tsumego.setup.WaysOut;
import org.nakade.tsumego.tactics.Tactic;

/**
 * A frame ends even where no stone stands. So the death of a lone chain in a net with a hole counts
 * only if its capture can be played out on the whole board.
 */
final class OpenBoardCheck {
  /** With more, it is a matter of eyes, which a hunt does not read. */
  private static final int MOST_LIBERTIES = 4;

  private static final int MOST_LIBERTIES_IN_CENTRE = 6;
  private static final int SIDE_LINES = 4;

  private OpenBoardCheck() {}

  static boolean bearsOut(
      FrameResult result, Solution.Proved proved, ProverCache provers, Budget budget)
      throws BadRequestException {
    OrientedProblem oriented = result.oriented();
    Position position = oriented.userPosition();
    List<Point> stones = oriented.userPoints(result.group().stones());
    if (proved.outcome() != Fate.DEAD || stones.isEmpty()) {
      return true;
    }
    Set<Point> group = Set.copyOf(stones);
    boolean hasHole = new WaysOut(position, result.defender()).hasHoleInNet(group);
    boolean isInCentre = stones.stream().allMatch(at -> position.size().line(at) > SIDE_LINES);
    // A problem is meant to have a move, so finding none is believed least readily.
    boolean isSurprise = hasHole && result.gainsNothing() && result.frames().isAsPosed();
    if (!position.chain(stones.get(0)).containsAll(stones)) {
      return !(isSurprise && isInCentre);
    }
    int mostLiberties = isInCentre ? MOST_LIBERTIES_IN_CENTRE : MOST_LIBERTIES;
    boolean isHunted =
        position.liberties(group).size() <= mostLiberties
            && (hasHole || result.frames().hasWayOut());
    return !(isHunted || isSurprise) || isCaptured(oriented, stones, proved, provers, budget);
  }

  private static boolean isCaptured(
      OrientedProblem oriented,
      List<Point> stones,
      Solution.Proved proved,
      ProverCache provers,
      Budget budget)
      throws BadRequestException {
    OrientedProblem here =
        new OrientedProblem(Problem.of(oriented.userPosition(), oriented.toPlay()), Request.PLAIN);
    TacticPath path =
        TacticPath.of(here, Tactic.capture(here.start(), here.turned(Collections.min(stones))));
    TacticPath after = proved.moves().isEmpty() ? path : path.after(proved.moves().get(0));
    return TacticLadder.climb(
                after, null, Margin.WIDEST, (any, part) -> Scrutiny.WIDE, provers, budget)
            .outcome()
        == Fate.DEAD;
  }
}
