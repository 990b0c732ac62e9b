package org.nakade.search;

import org.jspecify.annotations.Nullable;

/** The line that a depth-first search is on: its positions, and room for the moves of each. */
final class Path {
  /** Stands for no ply. It is deeper than any, so the minimum of two plies ignores it. */
  static final int NOWHERE = Integer.MAX_VALUE;

  private final Game game;
  private final long[] keys;
  private final int[] @Nullable [] moves;

  Path(Game game) {
    this.game = game;
    this.keys = new long[game.maxPlies() + 1];
    this.moves = new int[game.maxPlies() + 1][];
  }

  /** Puts the game's position at {@code ply}, and returns the earlier ply it repeats, if any. */
  int enter(int ply) {
    if (game.canRepeat()) {
      keys[ply] = game.key();
      for (int earlier = ply - 2; earlier >= 0; earlier -= 2) {
        if (keys[earlier] == keys[ply]) {
          return earlier;
        }
      }
    }
    return NOWHERE;
  }

  int[] movesAt(int ply) {
    int[] room = moves[ply];
    if (room == null) {
      room = new int[game.maxMoves()];
      moves[ply] = room;
    }
    return room;
  }
}
