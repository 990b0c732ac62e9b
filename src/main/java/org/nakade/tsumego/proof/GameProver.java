package org.nakade.tsumego.proof;

import org.jspecify.annotations.Nullable;
import org.nakade.go.Point;
import org.nakade.search.Budget;
import org.nakade.search.Budgets;
import org.nakade.search.Game;
import org.nakade.search.Search;
import org.nakade.search.SearchResult;
import org.nakade.tsumego.game.GoGame;
import org.nakade.tsumego.game.Question;

/** Puts questions about the present position of a game to a search. */
public class GameProver {
  private static final int MOST_GUESSED_MOVES = 40;
  private static final double GUESS_SHARE = 0.12;

  private final GoGame game;
  private final Search search;

  /**
   * What a search found for the side to move.
   *
   * @param wins whether it gets its way, or null if the budget ran out
   * @param move the winning move, or else the best try; none if no move is needed or known
   */
  public record Answer(@Nullable Boolean wins, int move) {
    public boolean isWin() {
      return Boolean.TRUE.equals(wins);
    }

    public boolean isLoss() {
      return Boolean.FALSE.equals(wins);
    }
  }

  GameProver(GoGame game, Search search) {
    this.game = game;
    this.search = search;
  }

  public GoGame game() {
    return game;
  }

  public Point point(int move) {
    return move == GoGame.PASS ? Point.PASS : game.point(move);
  }

  /** The move on a point, or none if that lies outside the region. */
  public int move(@Nullable Point point) {
    return point == null || point.isPass() ? Game.NO_MOVE : game.cell(point);
  }

  /** Asks about the present position. */
  public Answer ask(Question question, boolean defenderMoves, Budget budget) {
    game.ask(question, defenderMoves);
    return solve(budget);
  }

  /** The same, trying one move first. */
  public Answer ask(Question question, boolean defenderMoves, int hint, Budget budget) {
    game.ask(question, defenderMoves);
    boolean legal = hint != Game.NO_MOVE && hint != GoGame.PASS && game.isLegal(hint);
    return legal && askAfter(question, defenderMoves, hint, budget).isLoss()
        ? new Answer(true, hint)
        : ask(question, defenderMoves, budget);
  }

  /** Asks what the other side can do after a move. */
  private Answer askAfter(Question question, boolean defenderMoves, int move, Budget budget) {
    game.ask(question, defenderMoves);
    game.play(move);
    if (move == GoGame.PASS) {
      // The move is made elsewhere, which is no offer to end the game.
      game.ask(question, !defenderMoves);
    }
    game.startHere();
    Answer answer = solve(budget);
    game.undo();
    return answer;
  }

  /** Whether a move, or playing elsewhere, wins the question; null if the budget ran out. */
  public @Nullable Boolean works(
      Question question, boolean defenderMoves, int move, Budget budget) {
    Boolean refuted = askAfter(question, defenderMoves, move, budget).wins();
    return refuted == null ? null : !refuted;
  }

  /**
   * What a question looks like if both sides play the moves that short searches favour, until one
   * ends in a proof. The answer is only a guess; it is null if no search ends.
   */
  public Answer playOut(Question question, boolean defenderMoves, Budget budget) {
    Answer first = null;
    Boolean wins = null;
    int played = 0;
    for (; wins == null && played < MOST_GUESSED_MOVES && !budget.isSpent(); played++) {
      boolean isMover = played % 2 == 0;
      Answer answer =
          Budgets.spend(
              budget,
              GUESS_SHARE,
              Budget.ANY_NODES,
              part -> ask(question, defenderMoves == isMover, part));
      first = first == null ? answer : first;
      wins = answer.wins() == null ? null : answer.wins() == isMover;
      game.play(answer.move() == Game.NO_MOVE ? GoGame.PASS : answer.move());
    }
    for (; played > 0; played--) {
      game.undo();
    }
    return new Answer(wins, first == null ? Game.NO_MOVE : first.move());
  }

  /** The legal moves on the board, the likeliest first. Retaking a ko at once is not among them. */
  public int[] candidates(Question question, boolean defenderMoves) {
    game.ask(question, defenderMoves);
    return game.rankedMoves();
  }

  /** All the moves that might win a question which playing elsewhere loses; null if not known. */
  public int @Nullable [] everyCandidate(Question question, boolean defenderMoves, Budget budget) {
    return candidates(question, defenderMoves);
  }

  /** Asks what the game has been set to ask. */
  public Answer solve(Budget budget) {
    // Both sides' windows ask the same question, so that they share table entries.
    int alpha = game.defenderMoves() ? 0 : -1;
    SearchResult result = search.solve(game, alpha, alpha + 1, budget);
    if (result.lower() > alpha) {
      return new Answer(true, result.move());
    }
    return new Answer(result.upper() <= alpha ? false : null, result.guess());
  }
}
