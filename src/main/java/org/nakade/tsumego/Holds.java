package org.nakade.tsumego;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.nakade.search.Budget;
import org.nakade.tsumego.game.Question;

/**
 * The hardest question that each side wins; null for a side that gets nothing. Best play is play
 * that goes on winning them.
 */
record Holds(@Nullable Question defender, @Nullable Question attacker) {

  static Holds of(Outcome outcome) {
    return new Holds(hardest(outcome, true), hardest(outcome, false));
  }

  /** For the study's position; for a ko, by its grade if the budget suffices to find that. */
  static Holds of(Outcome outcome, Study study, boolean defenderMoves, Budget budget) {
    OptionalInt threshold =
        outcome == Outcome.KO
            ? new KoGrader(study, defenderMoves, budget).threshold()
            : OptionalInt.empty();
    return threshold.isPresent() ? ofKo(threshold.getAsInt()) : of(outcome);
  }

  /** For a ko that the defender wins with this many threats, and with no fewer. */
  static Holds ofKo(int threats) {
    return new Holds(Question.capture(threats), Question.capture(threats - 1));
  }

  @Nullable Question by(boolean byDefender) {
    return byDefender ? defender : attacker;
  }

  private static @Nullable Question hardest(Outcome outcome, boolean defender) {
    return Finding.isWorst(outcome, defender) ? null : Finding.toReach(outcome, defender);
  }
}
