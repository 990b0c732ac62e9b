package org.nakade.tsumego.proof;

import org.jspecify.annotations.Nullable;
import org.nakade.go.Colour;
import org.nakade.go.Point;
import org.nakade.search.Budget;
import org.nakade.search.Game;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.setup.OrientedProblem;

/** A position of a tactic, and what was proved there with one degree of patience. */
public record TacticResult(TacticPath path, ProverCache provers, OutcomeBounds bounds)
    implements ProvedFight {
  /** Reads it, trying {@code hint} first. */
  public static TacticResult read(
      TacticPath path, @Nullable Point hint, ProverCache provers, Budget budget) {
    TacticProver prover = path.enter(provers);
    return new TacticResult(
        path, provers, OutcomeBounds.of(prover, path.defenderMoves(), prover.move(hint), budget));
  }

  @Override
  public OrientedProblem oriented() {
    return path.oriented();
  }

  @Override
  public Colour defender() {
    return path.tactic().defender();
  }

  @Override
  public TacticProver prover() {
    return path.enter(provers);
  }

  @Override
  public @Nullable Point move() {
    return bounds.move() == Game.NO_MOVE ? null : prover().point(bounds.move());
  }

  /** Whether its outcome is proved, and no more patience could change it. */
  @Override
  public boolean isCertain() {
    Fate outcome = bounds.outcome();
    return outcome != null && path.tactic().isCertain(outcome);
  }
}
