package org.nakade.tsumego.proof;

import org.jspecify.annotations.Nullable;
import org.nakade.go.Point;
import org.nakade.search.Budget;
import org.nakade.search.Game;
import org.nakade.search.Search;
import org.nakade.search.SearchResult;
import org.nakade.tsumego.game.GoGame;
import org.nakade.tsumego.game.Question;

/** Puts questions about the present position of a game to a search. */
public class GameProver {
  /** A move is hopeless if the network gives the other side this chance after it. */
  private static final float HOPELESS = 0.85f;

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

  public GameProver(GoGame game, Search search) {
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
    enter(question, defenderMoves, move);
    game.startHere();
    Answer answer = solve(budget);
    game.undo();
    return answer;
  }

  private void enter(Question question, boolean defenderMoves, int move) {
    game.ask(question, defenderMoves);
    game.play(move);
    if (move == GoGame.PASS) {
      // The move is made elsewhere, which is no offer to end the game.
      game.ask(question, !defenderMoves);
    }
  }

  /** Whether a move, or playing elsewhere, wins the question; null if the budget ran out. */
  public @Nullable Boolean works(
      Question question, boolean defenderMoves, int move, Budget budget) {
    Boolean refuted = askAfter(question, defenderMoves, move, budget).wins();
    return refuted == null ? null : !refuted;
  }

  /** Whether a move is proved to win the question. One that looks hopeless is not searched. */
  public boolean plainlyWorks(Question question, boolean defenderMoves, int move, Budget budget) {
    enter(question, defenderMoves, move);
    boolean isLikely = game.lowerBound() == game.upperBound() || moversChance() < HOPELESS;
    game.startHere();
    boolean works = isLikely && solve(budget).isLoss();
    game.undo();
    return works;
  }

  private float moversChance() {
    int[] moves = new int[game.maxMoves()];
    return game.chances(game.moves(moves), new float[moves.length]);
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
