package org.nakade.gomoku;

import org.nakade.search.Game;

/** What the games on a board have in common, whatever moves they allow. */
abstract class BoardGame implements Game {
  final Board board;
  final Tactics tactics;
  final CellOrder order;
  private final int plies;

  BoardGame(Board board) {
    this.board = board;
    this.tactics = new Tactics(board);
    this.order = new CellOrder(board);
    this.plies = board.emptyCells();
  }

  @Override
  public final int maxMoves() {
    return board.size() * board.size();
  }

  @Override
  public final int maxPlies() {
    return plies;
  }

  /** The mover counts for more, since it makes its threats first. */
  @Override
  public final int evaluate() {
    return 3 * board.totalScore(board.mover()) / 2 - board.totalScore(1 - board.mover());
  }

  @Override
  public final boolean isForced() {
    return tactics.facesFour();
  }
}
