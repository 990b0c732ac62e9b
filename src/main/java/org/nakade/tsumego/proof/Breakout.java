package org.nakade.tsumego.proof;

import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Point;
import org.nakade.search.Budget;
import org.nakade.search.Budgets;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.game.Frame;
import org.nakade.tsumego.game.Question;
import org.nakade.tsumego.region.FrameBuilder;
import org.nakade.tsumego.region.Margin;

/**
 * Whether a group does better than a frame says, by breaking through a wall that only looks closed.
 * It is read in a frame that has an exit wherever it borders the open board.
 */
public enum Breakout {
  /** The outcome stands even so, or the frame borders no open board. */
  FAILS,

  /** None was found in the time that it seemed to deserve. */
  NOT_SEEN,

  /** The group gets to an exit, and more room there was not seen to stop it. */
  SUCCEEDS;

  // The first look gets these nodes, times this power of the chance that the network sees.
  private static final int NODES_IF_SURE = 20_000;
  private static final int POWER_OF_CHANCE = 8;
  private static final int FEWEST_NODES = 50;

  /** For a look that is not limited by the chance. */
  private static final int MOST_NODES = 400_000;

  /**
   * Tries it against a proved outcome.
   *
   * @param move the attacker's, as the user sees it, if the attacker is to play
   * @param isThorough whether to look on where the network sees little hope
   */
  public static Breakout against(
      FrameResult result,
      @Nullable Point move,
      boolean isThorough,
      ProverCache provers,
      Budget budget) {
    Fate outcome = Objects.requireNonNull(result.bounds().outcome());
    if (outcome == Fate.ALIVE || !result.oriented().region().isEmpty()) {
      return FAILS;
    }
    FrameBuilder frames =
        result.defenderMoves()
            ? result.frames()
            : result.frames().after(move == null ? Point.PASS : move);
    Question question = OutcomeBounds.toReach(outcome, false);
    return Budgets.spend(
        budget,
        Budgets.STEP_SHARE,
        MOST_NODES,
        part -> read(frames, question, isThorough, provers, part));
  }

  /** The position in the frame with every exit, for a guess; or as it is, if that is too large. */
  public static FrameResult view(FrameResult result, ProverCache provers) {
    return result
        .frames()
        .leaking()
        .map(frame -> result.unreadIn(frame, Margin.WIDE, provers))
        .orElseGet(result::withdrawn);
  }

  private static Breakout read(
      FrameBuilder frames,
      Question question,
      boolean isThorough,
      ProverCache provers,
      Budget budget) {
    Breakout found = NOT_SEEN;
    Optional<Frame> frame = frames.leaking();
    for (int openings = 0; openings <= FrameLadder.MOST_OPENINGS && frame.isPresent(); openings++) {
      if (found == NOT_SEEN && frame.get().exits().isEmpty()) {
        return FAILS;
      }
      FrameProver prover = provers.passing(frame.get());
      prover.game().ask(question, true);
      long nodes = isThorough || found == SUCCEEDS ? Budget.ANY_NODES : nodesDeserved(prover);
      GameProver.Answer answer = Budgets.spend(budget, 1, nodes, prover::solve);
      if (!answer.isWin()) {
        return answer.isLoss() ? FAILS : found;
      }
      found = SUCCEEDS;
      Set<Point> used = prover.exitsInZone();
      frame = used.isEmpty() ? Optional.empty() : frames.leaking(frame.get(), used);
    }
    return found;
  }

  private static long nodesDeserved(FrameProver prover) {
    boolean isDecided = prover.game().lowerBound() == prover.game().upperBound();
    double chance = isDecided ? 0 : prover.game().prospect().chance();
    return FEWEST_NODES + (long) (NODES_IF_SURE * StrictMath.pow(chance, POWER_OF_CHANCE));
  }
}
