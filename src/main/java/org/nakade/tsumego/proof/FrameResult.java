package org.nakade.tsumego.proof;

import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Colour;
import org.nakade.go.Point;
import org.nakade.search.Budget;
import org.nakade.search.Budgets;
import org.nakade.search.Game;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.game.Frame;
import org.nakade.tsumego.game.Question;
import org.nakade.tsumego.region.FrameBuilder;
import org.nakade.tsumego.region.Margin;
import org.nakade.tsumego.setup.Group;
import org.nakade.tsumego.setup.OrientedProblem;

/**
 * A position in one frame, and what was proved there.
 *
 * @param bounds what happens when the side to move starts
 */
public record FrameResult(
    FrameBuilder frames, Margin margin, FramePath path, FrameProver prover, OutcomeBounds bounds)
    implements ProvedFight {

  /** Enough to find a result in the table, even when the time is up. */
  private static final int NODES_TO_RECALL = 30;

  /** The frame's prover, at this position. */
  @Override
  public FrameProver prover() {
    prover.goTo(path.steps());
    return prover;
  }

  public Group group() {
    return frames.group();
  }

  @Override
  public OrientedProblem oriented() {
    return frames.oriented();
  }

  @Override
  public Colour defender() {
    return group().defender();
  }

  @Override
  public @Nullable Point move() {
    return bounds.move() == Game.NO_MOVE ? null : prover.point(bounds.move());
  }

  /** The outcome when the other side starts, if both outcomes can be proved within the budget. */
  public @Nullable Fate ifPass(Budget budget) {
    return bounds.outcome() == null
        ? null
        : Budgets.<@Nullable Fate>spend(
            budget,
            Budgets.STEP_SHARE,
            Budget.ANY_NODES,
            part -> OutcomeBounds.ifPass(prover(), defenderMoves(), part));
  }

  /** For another margin that gives the very same frame. */
  FrameResult within(Margin same) {
    return new FrameResult(frames, same, path, prover, bounds);
  }

  /** The same position in another frame, of which nothing is proved. */
  FrameResult unreadIn(Frame other, Margin its, ProverCache provers) {
    return new FrameResult(
        frames, its, FramePath.at(other), provers.of(other), OutcomeBounds.unproved(Game.NO_MOVE));
  }

  /** With its proof withdrawn and its move left as a guess. */
  public FrameResult withdrawn() {
    return new FrameResult(frames, margin, path, prover, OutcomeBounds.unproved(bounds.move()));
  }

  /** Whether this unfinished reading has already disproved another frame's outcome, or its move. */
  boolean refutes(FrameResult other, Budget budget) {
    Fate outcome = Objects.requireNonNull(other.bounds.outcome());
    if (outcome.compareTo(bounds.worst()) < 0 || outcome.compareTo(bounds.best()) > 0) {
      return true;
    }
    int move = prover.move(other.move());
    if (other.gainsNothing() || move == Game.NO_MOVE || !prover().game().isEmpty(move)) {
      return false;
    }
    Question question = OutcomeBounds.toReach(outcome, defenderMoves());
    Budget glance = Budget.ofNodes(NODES_TO_RECALL);
    Boolean works = prover().works(question, defenderMoves(), move, glance);
    budget.charge(glance.nodes());
    return Boolean.FALSE.equals(works);
  }

  public boolean hasFriends() {
    return path.frame().hasFriends();
  }

  /** The exits that the defender needs for its proved outcome. */
  Set<Point> exitsLeanedOn(Budget budget) {
    Fate outcome = bounds.outcome();
    if (outcome == null || outcome == Fate.DEAD || path.frame().exits().isEmpty()) {
      return Set.of();
    }
    Question question = OutcomeBounds.toReach(outcome, true);
    return prover().ask(question, defenderMoves(), budget).wins() == null
        ? path.frame().exits()
        : prover.exitsInZone();
  }
}
