package org.nakade.search;

/**
 * What a search to a depth made of a position that it could not prove, as a table entry.
 *
 * <pre>
 * 63 .. 32 | 31 .. 10 |    9    |    8     | 7 .. 0
 *   score    move + 1   at most   at least   depth
 * </pre>
 */
final class Guess {
  private static final long AT_LEAST = 1L << PositionTable.WORTH_BITS;
  private static final long AT_MOST = AT_LEAST << 1;
  private static final int MOVE_SHIFT = PositionTable.WORTH_BITS + 2;

  private Guess() {}

  static long of(int score, int alpha, int beta, int move, int depth) {
    return (long) score << Integer.SIZE
        | (move + 1L) << MOVE_SHIFT
        | (score < beta ? AT_MOST : 0)
        | (score > alpha ? AT_LEAST : 0)
        | Math.min(depth, PositionTable.MAX_WORTH);
  }

  /** Whether the entry's score can stand for a search with this window and depth. */
  static boolean answers(long entry, int alpha, int beta, int depth) {
    int score = score(entry);
    return (entry & PositionTable.MAX_WORTH) >= depth
        && ((entry & AT_LEAST) != 0 || score <= alpha)
        && ((entry & AT_MOST) != 0 || score >= beta);
  }

  static int score(long entry) {
    return (int) (entry >> Integer.SIZE);
  }

  /** The best move, or {@link Game#NO_MOVE} for a missing entry. */
  static int move(long entry) {
    return ((int) entry >>> MOVE_SHIFT) - 1;
  }
}
