package org.nakade.tsumego.explain;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.nakade.search.Budget;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.game.Question;
import org.nakade.tsumego.proof.GameProver;
import org.nakade.tsumego.proof.OutcomeBounds;

/**
 * The hardest question that each side wins; null for a side that gets nothing. Best play is play
 * that goes on winning them.
 */
public record WonQuestions(@Nullable Question defender, @Nullable Question attacker) {

  public static WonQuestions of(Fate outcome) {
    return new WonQuestions(hardest(outcome, true), hardest(outcome, false));
  }

  /** For the study's position; for a ko, by its grade if the budget suffices to find that. */
  public static WonQuestions of(
      Fate outcome, GameProver prover, boolean defenderMoves, Budget budget) {
    OptionalInt threshold =
        outcome == Fate.KO
            ? new KoGrader(prover, defenderMoves, budget).threshold()
            : OptionalInt.empty();
    return threshold.isPresent() ? ofKo(threshold.getAsInt()) : of(outcome);
  }

  /** For a ko that the defender wins with this many threats, and with no fewer. */
  public static WonQuestions ofKo(int threats) {
    return new WonQuestions(Question.capture(threats), Question.capture(threats - 1));
  }

  public @Nullable Question by(boolean byDefender) {
    return byDefender ? defender : attacker;
  }

  private static @Nullable Question hardest(Fate outcome, boolean defender) {
    return OutcomeBounds.isWorst(outcome, defender)
        ? null
        : OutcomeBounds.toReach(outcome, defender);
  }
}
