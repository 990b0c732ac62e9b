package org.nakade.search;

/**
 * A game with two values, whose results come with a relevance zone: the part of the position on
 * which the result rests. Every position that agrees on the zone has the same result, so a losing
 * move outside its own zone refutes all the other moves outside it at once.
 *
 * <p>The search only stores zones and hands them back, each as a token of one word. What a token
 * means is the game's affair. Positions with equal keys must have the same moves and zones.
 */
public interface ZonedGame extends Game {
  /** The token of the zone that promises nothing about other positions. */
  long EVERYWHERE = -1L;

  /** The move that changes no zone. Its refutation shows which other moves matter at all. */
  int pass();

  /** The pass is refuted first while that looks cheaper than this share of a win. */
  float passShare();

  /** The zone of a position whose bounds are equal. */
  long settledZone();

  /** The zone here, given that {@code move} wins by a result that rests on {@code zoneAfter}. */
  long zoneOfWin(int move, long zoneAfter);

  /** Room for the refuted moves of one position at a time. */
  Refutations newRefutations();

  /**
   * Tells the game a result that holds on every path.
   *
   * @param winningMove how the mover wins, or {@link #NO_MOVE} if it loses
   * @param work roughly how many nodes the proof took
   */
  void learn(int winningMove, long zone, long work);

  /**
   * Tells the game that the search leaves this position unsolved, after so many nodes on it.
   *
   * @param ratio what a loss now looks like costing to prove, beside a win by {@code bestMove}
   */
  default void learnOpen(int bestMove, float ratio, long work) {}
}
