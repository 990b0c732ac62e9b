package org.nakade.tsumego;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Point;
import org.nakade.tsumego.answer.StakeKind;
import org.nakade.tsumego.choice.Openness;
import org.nakade.tsumego.setup.BadRequestException;
import org.nakade.tsumego.setup.OrientedProblem;
import org.nakade.tsumego.tactics.Tactic;

/** The captures, links and races that a problem may be about, before any search. */
public final class CandidateTactics {
  private final TacticSolver solver;
  private final @Nullable Tactic named;

  CandidateTactics(TacticSolver solver) throws BadRequestException {
    this.solver = solver;
    Tactic asked = solver.named();
    named = asked == null || asked.host(solver.posed().start()) != null ? null : asked;
  }

  /** The one that the user or the file names, if there is one. */
  public @Nullable FightPosition named() {
    return named == null ? null : solver.start(named);
  }

  /** Whether the flags or the file's words ask for a tactic. */
  public boolean areAskedFor() {
    return solver.goal() != null;
  }

  public Openness openness() {
    return Openness.of(solver.posed());
  }

  /** All that fit what is asked for, the most promising first. */
  public List<FightPosition> likely() {
    return solver.finder().promising().stream().map(solver::start).toList();
  }

  /** The capture of any one of the chains of these stones, which are the opponent's. */
  public FightPosition captureOfAny(List<Point> stones) {
    OrientedProblem posed = solver.posed();
    List<Point> turned = stones.stream().map(posed::turned).toList();
    return solver.start(Tactic.of(StakeKind.CAPTURE, posed.start(), turned, false));
  }
}
