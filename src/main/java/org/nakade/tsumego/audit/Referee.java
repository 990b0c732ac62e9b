package org.nakade.tsumego.audit;

import org.jspecify.annotations.Nullable;

/** Says when a fight is over. */
public interface Referee {
  /**
   * Null while the stones have not decided it.
   *
   * @param looksForLife whether the slow test for life is wanted
   */
  @Nullable Boolean defenderHasWon(Turn turn, boolean looksForLife);

  /** The turn after a move, or null if that is illegal. */
  default @Nullable Turn after(Turn turn, int move, boolean defenderHasAim) {
    return turn.after(move, defenderHasAim);
  }

  /** Whether a sample of lines should try a move on this cell. */
  default boolean isNear(Turn turn, int cell) {
    return true;
  }

  /** For a group that has to keep so many of its stones at stake. */
  static Referee ofLife(int stonesToKeep) {
    return (turn, looksForLife) -> {
      if (turn.board().atStake() < stonesToKeep) {
        return false;
      }
      return looksForLife && PlainLife.livingAtStake(turn.board()) >= stonesToKeep ? true : null;
    };
  }
}
