package org.nakade.tsumego.proof;

import org.jspecify.annotations.Nullable;
import org.nakade.go.Colour;
import org.nakade.go.Point;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.setup.OrientedProblem;

/** A position of any kind of fight, and what was proved there. */
public interface ProvedFight {
  OrientedProblem oriented();

  Colour defender();

  /** At this position. */
  GameProver prover();

  /** What happens when the side to move starts. */
  OutcomeBounds bounds();

  default boolean defenderMoves() {
    return oriented().toPlay() == defender();
  }

  /** The best move, proved or guessed. */
  @Nullable Point move();

  /** The same as the user sees it. */
  default @Nullable Point userMove() {
    Point move = move();
    return move == null ? null : oriented().userPoint(move);
  }

  /**
   * Whether any move that reaches its outcome will do, or only the one that was checked further.
   */
  default boolean isCertain() {
    return true;
  }

  /** Whether the side to move is proved to get its worst outcome. */
  default boolean gainsNothing() {
    Fate outcome = bounds().outcome();
    return outcome != null && OutcomeBounds.isWorst(outcome, defenderMoves());
  }
}
