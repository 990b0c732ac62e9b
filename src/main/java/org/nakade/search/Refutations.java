package org.nakade.search;

/**
 * The zones of one position's refuted moves. It is used only while its {@link ZonedGame} is at that
 * position.
 */
public interface Refutations {
  void clear();

  /** Notes a move that loses by a result that rests on {@code zoneAfter}. */
  void add(int move, long zoneAfter);

  /** Whether some refuted move stands for others, which then need no search. */
  boolean standForOthers();

  /** Whether no refuted move stands for this one. */
  boolean mustPlay(int move);

  /** The zone of the position, once every move is refuted. */
  long zoneOfLoss();

  /**
   * Once every listed move is refuted, writes some of those that must be searched as well, with
   * their guesses, and returns their number. So a game need not list moves that few zones reach.
   */
  default int lateMoves(int[] moves, float[] toProve, float[] toRefute) {
    return 0;
  }
}
