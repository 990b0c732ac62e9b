package org.nakade.search;

/**
 * A two-player game with alternating turns, as every search sees it.
 *
 * <p>Values are small integers, seen from the side to move: what one side gains the other loses.
 * Moves are non-negative integers. Only the methods that say so may guess; a proof rests on all the
 * others.
 */
public interface Game {
  /** Stands for a move where there is none. */
  int NO_MOVE = -1;

  /** The most moves that {@link #moves} ever writes. */
  int maxMoves();

  /** The most moves that may be played on from the starting position; deeper lines are unknown. */
  int maxPlies();

  /**
   * Writes the moves to search, most promising first, and returns their number. A move may be left
   * out only if one that is listed is at least as good, or if {@link Refutations} brings it up
   * later. Called only where the bounds differ, and there it lists at least one.
   */
  int moves(int[] out);

  void play(int move);

  /** Takes back the last move. */
  void undo();

  /** Positions with equal keys have equal values. Searches take the key's bits as well mixed. */
  long key();

  /** The key that {@code move} would lead to. */
  default long keyAfter(int move) {
    play(move);
    long key = key();
    undo();
    return key;
  }

  /** The value is known without search to be at least this. */
  int lowerBound();

  /** The value is known without search to be at most this. Equal bounds settle the position. */
  int upperBound();

  /**
   * What {@code move} is known to reach for the mover, without playing it. Asked only straight
   * after {@link #moves} has listed it among several.
   */
  default int lowerBoundOf(int move) {
    return Integer.MIN_VALUE;
  }

  /** Whether a position can come up twice in one line of play. */
  default boolean canRepeat() {
    return false;
  }

  /**
   * The value of endless play for the side to move. It must be the lowest value in the game for one
   * player throughout, so that this player's wins never depend on the path.
   */
  default int repetitionValue() {
    return 0;
  }

  /** A guess at the value for searches that stop at a depth; larger is better for the mover. */
  default int evaluate() {
    return 0;
  }

  /** A guess that the mover is answering a threat, so that a depth limit should not stop here. */
  default boolean isForced() {
    return false;
  }

  /**
   * Whether alpha-beta should try shallow depths first. A game whose bounds close in with every
   * move is solved faster without.
   */
  default boolean needsDeepening() {
    return true;
  }

  /** Df-pn stays with a move until it looks this many times worse than the next: the 1+ε trick. */
  default float slack() {
    return 1.5f;
  }

  /** In df-pn, a move may get this many times harder to refute in one visit; more than 1. */
  default float headway() {
    return 1.001f;
  }

  /**
   * In df-pn, a position that has taken some nodes is expected to take at least this many times as
   * many more. That ends a long stay in a line that keeps looking nearly finished.
   */
  default float weariness() {
    return 0;
  }

  /**
   * Guesses, for each of the {@code count} moves just listed, the positive cost of proving that it
   * succeeds and of proving that it fails.
   */
  default void estimate(int[] moves, int count, float[] toProve, float[] toRefute) {
    for (int i = 0; i < count; i++) {
      toProve[i] = 1 + i;
      toRefute[i] = 1;
    }
  }
}
