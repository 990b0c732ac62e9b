package org.nakade.tsumego;

import static org.nakade.search.Game.NO_MOVE;
import static org.nakade.search.ZonedGame.PASS;

import java.util.ArrayList;
import java.util.List;
import org.nakade.search.Budget;
import org.nakade.tsumego.game.Question;

/** Finds the moves that win a question, and puts first the one that a book would print. */
final class MoveChooser {
  private final Study study;
  private final Question question;
  private final boolean defenderMoves;

  /**
   * Winning moves, best first.
   *
   * @param complete whether every other move was refuted
   */
  record Choice(List<Integer> moves, boolean complete) {}

  MoveChooser(Study study, Question question, boolean defenderMoves) {
    this.study = study;
    this.question = question;
    this.defenderMoves = defenderMoves;
  }

  /** Tries every move for as long as the budget lasts; {@code known} is proved already. */
  Choice choose(int known, Budget budget) {
    List<Integer> moves = new ArrayList<>();
    boolean complete = true;
    for (int move : study.candidates(question, defenderMoves)) {
      Boolean works = move == known ? Boolean.TRUE : study.works(question, defenderMoves, move, budget);
      complete &= works != null;
      if (Boolean.TRUE.equals(works)) {
        moves.add(move);
      }
    }
    if (moves.isEmpty() && known != NO_MOVE && known != PASS) {
      moves.add(known);
    }
    return new Choice(moves, complete);
  }
}
