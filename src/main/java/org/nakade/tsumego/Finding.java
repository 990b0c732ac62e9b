package org.nakade.tsumego;

import static org.nakade.search.Game.NO_MOVE;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nakade.search.Budget;
import org.nakade.search.ZonedGame;
import org.nakade.tsumego.Study.Answer;
import org.nakade.tsumego.game.Question;

/**
 * What is proved about one side moving first.
 *
 * @param worst the defender gets at least this
 * @param best the defender gets at most this
 * @param move reaches the outcome once that is exact, and until then is a guess
 */
record Finding(Outcome worst, Outcome best, int move) {
  /** The question that the defender must win to do better than each outcome. */
  private static final List<Question> STEPS =
      List.of(Question.AVOIDS_DEATH, Question.SURVIVES, Question.LIVES);

  /** Asks for the mover's best outcome, then for the next best, trying {@code hint} first. */
  static Finding of(Study study, boolean defenderMoves, int hint, Budget budget) {
    Outcome[] outcomes = Outcome.values();
    int guess = hint;
    for (int i = 0; i < STEPS.size(); i++) {
      Outcome aim = outcomes[defenderMoves ? STEPS.size() - i : i];
      Question question = toReach(aim, defenderMoves);
      Answer answer = study.ask(question, defenderMoves, hint, budget);
      if (answer.isWin()) {
        return new Finding(aim, aim, answer.move());
      }
      guess = answer.move() == NO_MOVE ? guess : answer.move();
      if (!answer.isLoss()) {
        return defenderMoves
            ? new Finding(Outcome.DEAD, aim, guess)
            : new Finding(aim, Outcome.ALIVE, guess);
      }
    }
    Outcome failure = defenderMoves ? Outcome.DEAD : Outcome.ALIVE;
    return new Finding(failure, failure, NO_MOVE);
  }

  /** The outcome if the side to move plays elsewhere, or null if the budget runs out. */
  static @Nullable Outcome ifPass(Study study, boolean defenderMoves, Budget budget) {
    study.game().ask(Question.capture(0), defenderMoves);
    study.game().play(ZonedGame.PASS);
    Outcome outcome = of(study, !defenderMoves, NO_MOVE, budget).outcome();
    study.game().undo();
    return outcome;
  }

  /** The question that a side must win to get an outcome, which is not its worst. */
  static Question toReach(Outcome outcome, boolean defender) {
    return STEPS.get(defender ? outcome.ordinal() - 1 : outcome.ordinal());
  }

  static boolean isWorst(Outcome outcome, boolean defender) {
    return outcome == (defender ? Outcome.DEAD : Outcome.ALIVE);
  }

  /** The outcome, if it is proved. */
  @Nullable Outcome outcome() {
    return worst == best ? worst : null;
  }
}
