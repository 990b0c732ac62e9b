package org.nakade.tsumego.advice;

import static org.nakade.search.Game.NO_MOVE;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.nakade.search.Budget;
import org.nakade.tsumego.audit.Adviser;
import org.nakade.tsumego.audit.PlainBoard;
import org.nakade.tsumego.audit.Turn;
import org.nakade.tsumego.game.LifeGame;
import org.nakade.tsumego.game.Question;
import org.nakade.tsumego.game.Stones;
import org.nakade.tsumego.proof.FrameProver;
import org.nakade.tsumego.proof.GameProver;

/**
 * Names winning moves for an auditor. The solver is content with any win, but the auditor plays to
 * the very end, so of the winning moves this prefers one that gets there soon.
 */
final class SolverAdviser implements Adviser {
  private final FrameProver prover;
  private final LifeGame game;
  private final Question.Aim aim;
  private final Budget budget;

  SolverAdviser(FrameProver prover, Question.Aim aim, Budget budget) {
    this.prover = prover;
    this.game = prover.game();
    this.aim = aim;
    this.budget = budget;
  }

  @Override
  public int winningMove(Turn turn, int hint, List<Integer> tried) {
    setUp(turn);
    if (!turn.defenderMoves() && game.isDeadAsItStands()) {
      for (int move : CapturingOrder.of(turn.board())) {
        if (!tried.contains(move)
            && (game.isCaptured() ? mayRetake(turn, move) : winsAtOnce(move))) {
          return move;
        }
      }
    }
    if (game.isCaptured()) {
      return turn.defenderMoves() || tried.contains(Turn.PASS) ? RESIGN : Turn.PASS;
    }
    if (hint != NO_IDEA && !tried.contains(hint) && winsAtOnce(hint)) {
      return hint;
    }
    for (int move : game.rankedMoves()) {
      if (!tried.contains(move) && winsAtOnce(move)) {
        return move;
      }
    }
    return searched(turn, tried);
  }

  @Override
  public int[] likelyMoves(Turn turn) {
    setUp(turn);
    return game.rankedMoves();
  }

  private int searched(Turn turn, List<Integer> tried) {
    GameProver.Answer answer = prover.solve(budget);
    if (!answer.isWin()) {
      return answer.isLoss() ? RESIGN : NO_IDEA;
    }
    int found = answer.move() == LifeGame.PASS ? Turn.PASS : answer.move();
    if (answer.move() != NO_MOVE && !tried.contains(found)) {
      return found;
    }
    // A position that is won without a move gets no advice from the search.
    int[] first = turn.defenderMoves() ? game.rankedMoves() : CapturingOrder.of(turn.board());
    IntStream all = IntStream.rangeClosed(Turn.PASS, turn.board().size() - 1);
    for (int move : IntStream.concat(IntStream.of(first), all).distinct().toArray()) {
      if (!tried.contains(move) && (move == Turn.PASS || game.isLegal(move))) {
        game.play(inGame(move));
        game.startHere();
        Boolean refuted = prover.solve(budget).wins();
        game.undo();
        if (refuted == null || !refuted) {
          return refuted == null ? NO_IDEA : move;
        }
      }
    }
    return RESIGN;
  }

  private static boolean mayRetake(Turn turn, int move) {
    return move != turn.board().ko() || turn.threats() < 0;
  }

  /** Whether a static test or a pattern shows it, without any search. */
  private boolean winsAtOnce(int move) {
    if (move != Turn.PASS && !game.isLegal(move)) {
      return false;
    }
    game.play(inGame(move));
    boolean wins = game.upperBound() < 0;
    game.undo();
    return wins;
  }

  private static int inGame(int move) {
    return move == Turn.PASS ? LifeGame.PASS : move;
  }

  private void setUp(Turn turn) {
    PlainBoard board = turn.board();
    BitSet defenders = new BitSet();
    BitSet attackers = new BitSet();
    BitSet fromBeyond = new BitSet();
    BitSet target = new BitSet();
    for (int cell = 0; cell < board.size(); cell++) {
      if (board.at(cell) != PlainBoard.EMPTY) {
        (board.holds(cell, true) ? defenders : attackers).set(cell);
      }
      if (board.at(cell) == PlainBoard.FROM_BEYOND || board.at(cell) == PlainBoard.AT_STAKE) {
        (board.holds(cell, true) ? target : fromBeyond).set(cell);
      }
    }
    int ko = board.ko() == PlainBoard.NO_KO ? NO_MOVE : board.ko();
    prover.setUp(new Stones(defenders, attackers, fromBeyond, target, ko));
    game.ask(new Question(aim, turn.threats()), turn.defenderMoves(), turn.passes() == 1);
  }
}
