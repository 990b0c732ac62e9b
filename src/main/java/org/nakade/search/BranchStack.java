package org.nakade.search;

import org.jspecify.annotations.Nullable;

/**
 * The branches of each position on the path, and of positions lately left unsolved. Df-pn comes
 * back to those again and again, and need not list their moves anew. That takes a game with zones:
 * in others, a mirror image may have the same key and other moves.
 */
final class BranchStack {
  private static final int MOST_MOVES_KEPT = 1 << 18;

  /** A kept move takes some 40 bytes, so this keeps them within a tenth of the table's memory. */
  private static final int TABLE_BYTES_PER_MOVE = 400;

  private final Game game;
  private final boolean zoned;
  private final @Nullable Branches[] path;
  private final @Nullable Branches[] kept;

  BranchStack(Game game, int plies, long tableBytes) {
    this.game = game;
    zoned = game instanceof ZonedGame;
    path = new Branches[plies];
    int moves = (int) Math.min(MOST_MOVES_KEPT, tableBytes / TABLE_BYTES_PER_MOVE);
    kept = new Branches[zoned ? Integer.highestOneBit(1 + moves / game.maxMoves()) : 1];
  }

  Branches at(int ply) {
    Branches branches = path[ply];
    if (branches == null) {
      branches = new Branches(game);
      path[ply] = branches;
    }
    return branches;
  }

  /** Puts the kept branches of a position at this ply, if there are any. */
  boolean resume(int ply, long key) {
    Branches found = kept[slot(key)];
    if (found == null || found.key != key) {
      return false;
    }
    Branches spare = at(ply);
    spare.key = ~key;
    kept[slot(key)] = spare;
    path[ply] = found;
    return true;
  }

  /** Keeps the branches at this ply, unless they hold only for the present path. */
  void keep(int ply) {
    Branches branches = at(ply);
    if (zoned && branches.restsOn == Branches.INDEPENDENT) {
      path[ply] = kept[slot(branches.key)];
      kept[slot(branches.key)] = branches;
    }
  }

  private int slot(long key) {
    return (int) (key >>> Integer.SIZE) & kept.length - 1;
  }
}
