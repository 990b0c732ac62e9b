package org.nakade.tsumego.explain;

import static org.nakade.search.Game.NO_MOVE;
import static org.nakade.tsumego.game.GoGame.PASS;

import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Colour;
import org.nakade.search.Budget;
import org.nakade.tsumego.answer.Ko;
import org.nakade.tsumego.game.GoGame;
import org.nakade.tsumego.game.Question;
import org.nakade.tsumego.proof.GameProver;

/** Grades a position that is known to be a ko. */
public final class KoGrader {
  private static final int MAX_MOVES = 30;

  /** A ko that needs more is said to need one more than this. */
  private static final int MOST_EXTRA_MOVES = 2;

  private final GameProver prover;
  private final boolean defenderStarts;
  private final Budget budget;

  public KoGrader(GameProver prover, boolean defenderStarts, Budget budget) {
    this.prover = prover;
    this.defenderStarts = defenderStarts;
    this.budget = budget;
  }

  /** The fewest threats with which the defender wins; below zero they are the attacker's. */
  public OptionalInt threshold() {
    int loses = -Question.MANY;
    int wins = Question.MANY;
    while (wins - loses > 1) {
      int threats = Math.max(loses + 1, Math.min(wins - 1, 0));
      Boolean moverWins = prover.ask(Question.capture(threats), defenderStarts, budget).wins();
      if (moverWins == null) {
        return OptionalInt.empty();
      } else if (moverWins == defenderStarts) {
        wins = threats;
      } else {
        loses = threats;
      }
    }
    return OptionalInt.of(wins);
  }

  /** The grade of the ko that {@code first} leads to, or null if the budget runs out. */
  @Nullable Ko grade(int threshold, int first, Colour defender) {
    boolean defenderIsBehind = threshold > 0;
    Course course = playOut(WonQuestions.ofKo(threshold), first, defenderIsBehind);
    Ko.Kind kind;
    if (!defenderIsBehind && isLeftStanding()) {
      kind = Ko.Kind.TEN_THOUSAND_YEAR;
    } else if (course.extraMoves == 0) {
      kind = Ko.Kind.DIRECT;
    } else {
      kind = course.takesAnotherKo ? Ko.Kind.TWO_STAGE : Ko.Kind.APPROACH;
    }
    return budget.isSpent()
        ? null
        : new Ko(
            kind,
            course.defenderTakesFirst ? defender : defender.opponent(),
            defenderIsBehind ? defender : defender.opponent(),
            defenderIsBehind ? threshold : 1 - threshold,
            kind == Ko.Kind.TWO_STAGE ? 0 : course.extraMoves);
  }

  /** Without threats it stands as a seki, though threats would win outright life. */
  private boolean isLeftStanding() {
    return !defenderWins(new Question(Question.Aim.LIFE, 0))
        && defenderWins(new Question(Question.Aim.LIFE, Question.MANY));
  }

  private boolean defenderWins(Question question) {
    return prover.ask(question, defenderStarts, budget).isWin() == defenderStarts;
  }

  /**
   * How a ko goes.
   *
   * @param extraMoves what the side that is behind must play, once it has taken the ko, before one
   *     more move wins
   * @param takesAnotherKo whether the first of those does so, or the other side must do the same
   */
  private record Course(boolean defenderTakesFirst, int extraMoves, boolean takesAnotherKo) {}

  /**
   * Plays on until the side that is behind has taken the ko. Each move is the likeliest that is
   * proved to keep the grade, so the course does not depend on what the table happens to hold.
   */
  private Course playOut(WonQuestions won, int first, boolean defenderIsBehind) {
    GoGame game = prover.game();
    Boolean defenderTakesFirst = game.ko() == NO_MOVE ? null : !defenderStarts;
    boolean defenderMoves = defenderStarts;
    boolean hasStageAhead = false;
    int played = 0;
    while (played < MAX_MOVES && !isInKoFor(defenderIsBehind, defenderMoves)) {
      if (isInKoFor(!defenderIsBehind, defenderMoves)) {
        hasStageAhead = countExtraMoves(false, !defenderIsBehind).takesAnotherKo;
      }
      Question own = Objects.requireNonNull(won.by(defenderMoves));
      int move =
          played == 0 && first != NO_MOVE ? first : nextMove(own, defenderMoves, defenderIsBehind);
      if (move == NO_MOVE) {
        break;
      }
      game.ask(own, defenderMoves);
      game.play(move);
      played++;
      if (game.ko() != NO_MOVE && defenderTakesFirst == null) {
        defenderTakesFirst = defenderMoves;
      }
      defenderMoves = !defenderMoves;
    }
    boolean takesFirst = defenderTakesFirst == null ? !defenderIsBehind : defenderTakesFirst;
    Course course =
        isInKoFor(defenderIsBehind, defenderMoves)
            ? countExtraMoves(takesFirst, defenderIsBehind)
            : new Course(takesFirst, 0, false);
    for (; played > 0; played--) {
      game.undo();
    }
    return hasStageAhead && course.extraMoves == 0 ? new Course(takesFirst, 1, true) : course;
  }

  /** Whether this side has just taken a ko. */
  private boolean isInKoFor(boolean defender, boolean defenderMoves) {
    return prover.game().ko() != NO_MOVE && defenderMoves != defender;
  }

  /** Only the side that is behind can be in a ko here, since only it holds threats. */
  private int nextMove(Question own, boolean defenderMoves, boolean defenderIsBehind) {
    int ko = prover.game().ko();
    if (ko != NO_MOVE && works(own, defenderMoves, ko)) {
      return ko;
    }
    if (defenderMoves != defenderIsBehind && works(own, defenderMoves, PASS)) {
      return PASS;
    }
    return IntStream.of(prover.candidates(own, defenderMoves))
        .filter(move -> works(own, defenderMoves, move))
        .findFirst()
        .orElse(NO_MOVE);
  }

  /** The opponent plays elsewhere each time, as it does in answer to an ignored threat. */
  private Course countExtraMoves(boolean defenderTakesFirst, boolean defender) {
    GoGame game = prover.game();
    game.ask(Question.capture(0), !defender);
    game.play(PASS);
    int extra = 0;
    int move = winsCleanly(defender) ? PASS : NO_MOVE;
    while (move == NO_MOVE && extra < MOST_EXTRA_MOVES) {
      move = startOfWin(defender, ++extra);
    }
    boolean takesKo = false;
    if (move != NO_MOVE && move != PASS) {
      game.ask(Question.capture(0), defender);
      game.play(move);
      takesKo = game.ko() != NO_MOVE;
      game.undo();
    }
    game.undo();
    return new Course(defenderTakesFirst, move == NO_MOVE ? extra + 1 : extra, takesKo);
  }

  /** The first of so many moves in a row after which a side wins cleanly, if there are such. */
  private int startOfWin(boolean defender, int moves) {
    GoGame game = prover.game();
    for (int move : prover.candidates(withManyThreats(!defender), defender)) {
      game.ask(Question.capture(0), defender);
      game.play(move);
      game.play(PASS);
      boolean wins =
          moves == 1 ? winsCleanly(defender) : startOfWin(defender, moves - 1) != NO_MOVE;
      game.undo();
      game.undo();
      if (wins || budget.isSpent()) {
        return move;
      }
    }
    return NO_MOVE;
  }

  private boolean winsCleanly(boolean defender) {
    return prover.ask(withManyThreats(!defender), defender, budget).isWin();
  }

  private static Question withManyThreats(boolean forDefender) {
    return forDefender ? Question.AVOIDS_DEATH : Question.SURVIVES;
  }

  private boolean works(Question question, boolean defenderMoves, int move) {
    return Boolean.TRUE.equals(prover.works(question, defenderMoves, move, budget));
  }
}
