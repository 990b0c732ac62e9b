package org.nakade.tsumego.explain;

import static org.nakade.search.Game.NO_MOVE;
import static org.nakade.tsumego.game.GoGame.PASS;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Point;
import org.nakade.go.Points;
import org.nakade.search.Budget;
import org.nakade.search.Budgets;
import org.nakade.tsumego.answer.EndlessPlay;
import org.nakade.tsumego.game.GoGame;
import org.nakade.tsumego.game.Question;
import org.nakade.tsumego.proof.GameProver;
import org.nakade.tsumego.proof.GameProver.Answer;

/** Plays a proved result out against the most testing resistance, until the result is plain. */
public final class MainLine {
  /** A problem site allows no longer line. */
  private static final int MAX_MOVES = 13;

  /** Endless play has to be seen to come round. */
  private static final int MAX_MOVES_OF_SEKI = 21;

  /** Up to here any move that needs an answer is shown, and beyond only a testing one. */
  private static final int OPENING_MOVES = 3;

  /** Beyond this, a try must also touch one of the last two moves. */
  private static final int USUAL_MOVES = 5;

  // So many natural moves get so many nodes each, to show that they work too.
  private static final int NATURAL_MOVES = 3;
  private static final int NATURAL_NODES = 300;

  private final GameProver prover;
  private final WonQuestions won;
  private final Budget budget;

  public MainLine(GameProver prover, WonQuestions won, Budget budget) {
    this.prover = prover;
    this.won = won;
    this.budget = budget;
  }

  /** The line that starts with {@code first}, or with best play if that is no move. */
  public List<Integer> play(boolean defenderStarts, int first, boolean endsWithKo) {
    GoGame game = prover.game();
    List<Integer> line = new ArrayList<>();
    boolean defenderMoves = defenderStarts;
    List<Integer> next = first == NO_MOVE ? next(defenderMoves, line) : List.of(first);
    boolean isSeki = !endsWithKo && won.by(true) != null && won.by(false) != null;
    while (!next.isEmpty()) {
      for (int move : next) {
        game.ask(Question.capture(0), defenderMoves);
        game.play(move);
        line.add(move);
        defenderMoves = !defenderMoves;
      }
      boolean isOver =
          (endsWithKo && game.ko() != NO_MOVE)
              || line.size() >= (isSeki ? MAX_MOVES_OF_SEKI : MAX_MOVES);
      next = isOver ? List.of() : next(defenderMoves, line);
    }
    line.forEach(move -> game.undo());
    return line;
  }

  /** What kind of endless play a line shows by coming back to a position, if it does. */
  static @Nullable EndlessPlay endlessPlay(
      GameProver prover, boolean defenderStarts, List<Integer> line) {
    GoGame game = prover.game();
    List<Long> keys = new ArrayList<>();
    int lastKo = -1;
    EndlessPlay found = null;
    for (int i = 0; i < line.size(); i++) {
      game.ask(Question.capture(0), defenderStarts == (i % 2 == 0));
      keys.add(game.key());
      game.play(line.get(i));
      lastKo = game.ko() == NO_MOVE ? lastKo : i;
      int earlier = keys.indexOf(game.key());
      if (earlier >= 0) {
        found = lastKo >= earlier ? EndlessPlay.TRIPLE_KO : EndlessPlay.ETERNAL_LIFE;
      }
    }
    line.forEach(move -> game.undo());
    return found;
  }

  /** A move that is needed, or a try with its answer; nothing once the result is plain. */
  private List<Integer> next(boolean defenderMoves, List<Integer> line) {
    Question own = won.by(defenderMoves);
    int needed = own == null ? NO_MOVE : neededMove(own, defenderMoves);
    Question other = won.by(!defenderMoves);
    if (needed != NO_MOVE) {
      return List.of(needed);
    } else if (other == null || (own != null && line.size() != 1)) {
      return List.of();
    }
    int last = line.isEmpty() ? NO_MOVE : line.get(line.size() - 1);
    return new Resistance(prover, other, defenderMoves, budget)
        .tries(last).stream()
            .filter(
                one ->
                    own == null
                        || Boolean.TRUE.equals(
                            prover.works(own, defenderMoves, one.move(), budget)))
            .limit(1)
            .filter(one -> line.size() < OPENING_MOVES || (one.isTesting() && isInside(one, line)))
            .flatMap(one -> Stream.of(one.move(), one.answer()))
            .toList();
  }

  /** Late in a line, a try somewhere else starts another variation rather than ending this one. */
  private boolean isInside(Resistance.Try one, List<Integer> line) {
    List<Point> recent =
        line.subList(line.size() - 2, line.size()).stream().map(prover::point).toList();
    return line.size() < USUAL_MOVES || Points.distance(prover.point(one.move()), recent) <= 1;
  }

  private int neededMove(Question question, boolean defenderMoves) {
    Answer answer = prover.ask(question, defenderMoves, budget);
    boolean needed =
        answer.isWin()
            && answer.move() != PASS
            && !prover.plainlyWorks(question, defenderMoves, PASS, budget);
    return needed ? mostNatural(question, defenderMoves, answer.move()) : NO_MOVE;
  }

  /** The search prefers the move with the smallest proof, which a book need not. */
  private int mostNatural(Question question, boolean defenderMoves, int proved) {
    return IntStream.of(prover.candidates(question, defenderMoves))
        .limit(NATURAL_MOVES)
        .filter(
            move ->
                move == proved
                    || Budgets.spend(
                        budget,
                        1,
                        NATURAL_NODES,
                        part -> prover.plainlyWorks(question, defenderMoves, move, part)))
        .findFirst()
        .orElse(proved);
  }
}
