package org.nakade.tsumego.explain;

import static org.nakade.search.Game.NO_MOVE;
import static org.nakade.tsumego.game.LifeGame.PASS;

import java.util.ArrayList;
import java.util.List;
import org.nakade.search.Budget;
import org.nakade.search.Budgets;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.game.Question;
import org.nakade.tsumego.proof.GameProver;
import org.nakade.tsumego.proof.GameProver.Answer;
import org.nakade.tsumego.proof.ProvedFight;

/**
 * Finds the moves that win a question, and puts first the one that a book would print. That is
 * mostly the one with the simplest proof, which the search has found already.
 */
final class MoveChooser {
  /** Looking for a better first move may take this many nodes, and as many as were spent before. */
  private static final int CHOICE_NODES = 5_000;

  private final ProvedFight result;
  private final GameProver prover;
  private final boolean defenderMoves;
  private final Budget budget;

  /** Winning moves, best first, and whether every other move was refuted. */
  record Choice(List<Integer> moves, boolean complete) {}

  MoveChooser(ProvedFight result, Budget budget) {
    this.result = result;
    this.prover = result.prover();
    this.defenderMoves = result.defenderMoves();
    this.budget = budget;
  }

  Choice choose(Fate outcome, Question question, boolean allMoves) {
    int first =
        Budgets.spend(
            budget,
            Budgets.STEP_SHARE,
            CHOICE_NODES + budget.nodes(),
            part -> first(outcome, question, part));
    List<Integer> moves = new ArrayList<>();
    if (first != NO_MOVE && first != PASS) {
      moves.add(first);
    }
    boolean complete =
        allMoves
            && Budgets.spend(
                budget, 0.95, Budget.ANY_NODES, part -> addOthers(moves, question, part));
    return new Choice(moves, complete);
  }

  private int first(Fate outcome, Question question, Budget part) {
    int found = result.bounds().move();
    return outcome == Fate.KO ? mostNatural(question, found, part) : found;
  }

  /** Many moves put off a ko without spoiling it; the move order knows which one starts it. */
  private int mostNatural(Question question, int found, Budget part) {
    Answer graded = prover.ask(question, defenderMoves, part);
    int known = graded.isWin() ? graded.move() : found;
    for (int move : prover.candidates(question, defenderMoves)) {
      if (move == known || Boolean.TRUE.equals(prover.works(question, defenderMoves, move, part))) {
        return move;
      }
    }
    return known;
  }

  /** Adds every other move that wins the question. Returns whether the budget sufficed. */
  private boolean addOthers(List<Integer> moves, Question question, Budget part) {
    int[] every = prover.everyCandidate(question, defenderMoves, part);
    boolean complete = every != null;
    for (int move : every == null ? prover.candidates(question, defenderMoves) : every) {
      if (!moves.contains(move)) {
        Boolean works = prover.works(question, defenderMoves, move, part);
        complete &= works != null;
        if (Boolean.TRUE.equals(works)) {
          moves.add(move);
        }
      }
    }
    return complete;
  }
}
