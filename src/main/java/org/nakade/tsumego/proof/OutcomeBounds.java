package org.nakade.tsumego.proof;

import static org.nakade.search.Game.NO_MOVE;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nakade.search.Budget;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.game.GoGame;
import org.nakade.tsumego.game.Question;
import org.nakade.tsumego.proof.GameProver.Answer;

/**
 * What is proved about one side moving first.
 *
 * @param worst the defender gets at least this
 * @param best the defender gets at most this
 * @param move reaches the outcome once that is exact, and until then is a guess
 */
public record OutcomeBounds(Fate worst, Fate best, int move) {
  /** The question that the defender must win to do better than each outcome. */
  private static final List<Question> STEPS =
      List.of(Question.AVOIDS_DEATH, Question.SURVIVES, Question.LIVES);

  /** Nothing is proved, and the move is at most a guess. */
  public static OutcomeBounds unproved(int guess) {
    return new OutcomeBounds(Fate.DEAD, Fate.ALIVE, guess);
  }

  /** Asks for the mover's best outcome, then for the next best, trying {@code hint} first. */
  public static OutcomeBounds of(
      GameProver prover, boolean defenderMoves, int hint, Budget budget) {
    Fate[] outcomes = Fate.values();
    int guess = hint;
    for (int i = 0; i < STEPS.size(); i++) {
      Fate aim = outcomes[defenderMoves ? STEPS.size() - i : i];
      Question question = toReach(aim, defenderMoves);
      Answer answer = prover.ask(question, defenderMoves, hint, budget);
      if (answer.isWin()) {
        return new OutcomeBounds(aim, aim, answer.move());
      }
      guess = answer.move() == NO_MOVE ? guess : answer.move();
      if (!answer.isLoss()) {
        return defenderMoves
            ? new OutcomeBounds(Fate.DEAD, aim, guess)
            : new OutcomeBounds(aim, Fate.ALIVE, guess);
      }
    }
    Fate failure = defenderMoves ? Fate.DEAD : Fate.ALIVE;
    return new OutcomeBounds(failure, failure, NO_MOVE);
  }

  /** The outcome if the side to move plays elsewhere, or null if the budget runs out. */
  static @Nullable Fate ifPass(GameProver prover, boolean defenderMoves, Budget budget) {
    prover.game().ask(Question.capture(0), defenderMoves);
    prover.game().play(GoGame.PASS);
    Fate outcome = of(prover, !defenderMoves, NO_MOVE, budget).outcome();
    prover.game().undo();
    return outcome;
  }

  /** The question that a side must win to get an outcome, which is not its worst. */
  public static Question toReach(Fate outcome, boolean defender) {
    return STEPS.get(defender ? outcome.ordinal() - 1 : outcome.ordinal());
  }

  public static boolean isWorst(Fate outcome, boolean defender) {
    return outcome == (defender ? Fate.DEAD : Fate.ALIVE);
  }

  /** The outcome, if it is proved. */
  public @Nullable Fate outcome() {
    return worst == best ? worst : null;
  }
}
