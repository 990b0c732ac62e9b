package org.nakade.tsumego;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.nakade.go.Point;
import org.nakade.go.Position;
import org.nakade.problem.Problem;
import org.nakade.search.Budget;
import org.nakade.search.Budgets;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.answer.Solution;
import org.nakade.tsumego.proof.Breakout;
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
 * A frame ends even where no stone stands. So an outcome short of life counts only if the group is
 * not seen to break out, and a hunted chain is dead only if its capture can be played out.
 */
final class OpenBoardCheck {
  /** With more, it is a matter of eyes, which a hunt does not read. */
  private static final int MOST_LIBERTIES = 4;

  // Far from the sides eyes are rare, so a chain with more liberties is hunted too.
  private static final int MOST_LIBERTIES_IN_CENTRE = 6;
  private static final int SIDE_LINES = 4;

  private OpenBoardCheck() {}

  static boolean bearsOut(
      FrameResult result, Solution.Proved proved, ProverCache provers, Budget budget)
      throws BadRequestException {
    OrientedProblem oriented = result.oriented();
    Position position = oriented.userPosition();
    List<Point> stones = oriented.userPoints(result.group().stones());
    if (stones.isEmpty()) {
      return true;
    }
    Point move = proved.moves().isEmpty() ? Point.PASS : proved.moves().get(0);
    boolean isDeadChain =
        proved.outcome() == Fate.DEAD && position.chain(stones.get(0)).containsAll(stones);
    if (isDeadChain && isHunted(result, Set.copyOf(stones))) {
      return isCaptured(oriented, stones, move, provers, budget);
    }
    // A problem is meant to have a move, so finding none is believed least readily.
    boolean isSurprise = move.isPass() && result.frames().isAsPosed();
    Breakout breakout = Breakout.against(result, move, isSurprise, provers, budget);
    return breakout == Breakout.FAILS
        || (breakout == Breakout.NOT_SEEN && !isSurprise)
        || (isDeadChain && isCaptured(oriented, stones, move, provers, budget));
  }

  private static boolean isHunted(FrameResult result, Set<Point> chain) {
    Position position = result.oriented().userPosition();
    boolean isInCentre = chain.stream().allMatch(at -> position.size().line(at) > SIDE_LINES);
    return position.liberties(chain).size()
            <= (isInCentre ? MOST_LIBERTIES_IN_CENTRE : MOST_LIBERTIES)
        && (new WaysOut(position, result.defender()).hasHoleInNet(chain)
            || result.frames().hasWayOut());
  }

  private static boolean isCaptured(
      OrientedProblem oriented, List<Point> stones, Point move, ProverCache provers, Budget budget)
      throws BadRequestException {
    OrientedProblem here =
        new OrientedProblem(Problem.of(oriented.userPosition(), oriented.toPlay()), Request.PLAIN);
    TacticPath path =
        TacticPath.of(here, Tactic.capture(here.start(), here.turned(Collections.min(stones))));
    TacticPath after = path.defenderMoves() ? path : path.after(move);
    return Budgets.spend(
        budget,
        Budgets.STEP_SHARE,
        Budget.ANY_NODES,
        part ->
            TacticLadder.climb(
                        after, null, Margin.WIDEST, (any, own) -> Scrutiny.WIDE, provers, part)
                    .outcome()
                == Fate.DEAD);
  }
}
