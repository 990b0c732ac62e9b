package org.nakade.tsumego.audit;

import org.jspecify.annotations.Nullable;

/**
 * What the solver says of a position.
 *
 * @param defenderHasAim whether the defender must win by the stones, or else the attacker; endless
 *     play is a failure for the side with the aim
 * @param defenderWins which side is said to get its way
 */
public record Claim(Turn start, boolean defenderHasAim, Referee referee, boolean defenderWins) {
  boolean winnerHasAim() {
    return defenderHasAim == defenderWins;
  }

  @Nullable Turn after(Turn turn, int move) {
    return referee.after(turn, move, defenderHasAim);
  }
}
