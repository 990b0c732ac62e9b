package org.nakade.search;

/**
 * A game with two values, whose results come with a relevance zone: the cells on which the result
 * rests, as a bit set. Move {@code m} is played on cell {@code m}. Every position that agrees on
 * the zone has the same result, so a losing move outside its own zone refutes all the other moves
 * outside it at once. Positions with equal keys must have the same moves and zones.
 */
public interface ZonedGame extends Game {
  /** The zone that promises nothing about other positions. */
  long EVERYWHERE = -1L;

  /** The move that is played on no cell. No other move's zone stands in for it. */
  int PASS = 63;

  /**
   * In a zone, this bit says that the result rests on more than cells, such as ko threats. A pass
   * whose zone holds nothing else stands for no other move.
   */
  long NO_CELLS = 1L << PASS;

  /** The zone of a position whose bounds are equal. */
  long settledZone();

  /** The zone here, given that {@code move} leads to a result that rests on {@code zone}. */
  long zoneBefore(int move, long zone, boolean moverWins);

  /**
   * The zone of this lost position.
   *
   * @param union the zones before its refuted moves
   * @param mustPlay the cells for which no other move stands; EVERYWHERE if no move stands for any
   */
  long lostZone(long union, long mustPlay);

  /**
   * Tells the game a result that holds on every path.
   *
   * @param winningMove how the mover wins, or {@link #NO_MOVE} if it loses
   * @param work roughly how many nodes the proof took
   */
  void learn(int winningMove, long zone, long work);
}
