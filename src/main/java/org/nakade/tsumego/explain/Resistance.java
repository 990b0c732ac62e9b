package org.nakade.tsumego.explain;

import static org.nakade.search.Game.NO_MOVE;
import static org.nakade.tsumego.game.GoGame.PASS;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.nakade.go.Points;
import org.nakade.search.Budget;
import org.nakade.search.Budgets;
import org.nakade.tsumego.game.GoGame;
import org.nakade.tsumego.game.Question;
import org.nakade.tsumego.proof.GameProver;
import org.nakade.tsumego.proof.GameProver.Answer;

/**
 * Finds the loser's most testing moves: those that must be answered, best of all by one move that
 * is not the obvious one, and near where the fight is. The weights were fitted to authors' trees.
 */
public final class Resistance {
  private static final int MOVES_TRIED = 6;
  private static final int ANSWERS_TRIED = 4;

  /** Whether another answer works too is not worth more nodes than this. */
  private static final int ANSWER_NODES = 300;

  private static final double IS_UNLIKELY = -0.55;
  private static final double TOOK_LONGEST = 1.3;
  private static final double HAS_ONE_ANSWER = 1.9;
  private static final double ANSWER_IS_HIDDEN = 1.6;
  private static final double CAPTURES = 1.4;
  private static final double STEP_AWAY = -0.3;
  private static final int FAR = 5;

  private final GameProver prover;
  private final Question question;
  private final boolean loserDefends;
  private final Budget budget;

  /**
   * A move of the loser with the winner's answer.
   *
   * @param isTesting whether the winner could plausibly go wrong
   */
  public record Try(int move, int answer, boolean isTesting, double worth) {}

  /** For the prover's present position, in which the side to move loses {@code question}. */
  public Resistance(GameProver prover, Question question, boolean loserDefends, Budget budget) {
    this.prover = prover;
    this.question = question;
    this.loserDefends = loserDefends;
    this.budget = budget;
  }

  /** The moves that must be answered, the most testing first. */
  public List<Try> tries(int lastMove) {
    int toughest = prover.ask(question, loserDefends, budget).move();
    int[] likely = prover.candidates(question, loserDefends);
    List<Try> tries = new ArrayList<>();
    for (int rank = 0; rank < likely.length; rank++) {
      int move = likely[rank];
      if (rank < MOVES_TRIED || move == toughest || tries.isEmpty() && rank < 2 * MOVES_TRIED) {
        double worth =
            IS_UNLIKELY * Math.log1p(rank)
                + (move == toughest ? TOOK_LONGEST : 0)
                + STEP_AWAY * steps(lastMove, move);
        weigh(move, worth).ifPresent(tries::add);
      }
    }
    tries.sort(Comparator.comparingDouble(one -> -one.worth()));
    return tries;
  }

  private Optional<Try> weigh(int move, double worth) {
    GoGame game = prover.game();
    int stones = game.looseStones(!loserDefends).size();
    game.ask(question, loserDefends);
    game.play(move);
    double captures = game.looseStones(!loserDefends).size() < stones ? CAPTURES : 0;
    Optional<Try> found = Optional.empty();
    Answer proved = prover.ask(question, !loserDefends, budget);
    if (proved.isWin()
        && proved.move() != NO_MOVE
        && proved.move() != PASS
        && !works(PASS, 10 * ANSWER_NODES)) {
      int[] likely = prover.candidates(question, !loserDefends);
      int[] answers =
          IntStream.of(likely)
              .limit(ANSWERS_TRIED)
              .filter(answer -> answer == proved.move() || works(answer, ANSWER_NODES))
              .toArray();
      boolean isOnly = answers.length < 2;
      boolean isHidden = answers.length == 0 || answers[0] != likely[0];
      double total =
          worth + captures + (isOnly ? HAS_ONE_ANSWER : 0) + (isHidden ? ANSWER_IS_HIDDEN : 0);
      int answer = answers.length == 0 ? proved.move() : answers[0];
      found = Optional.of(new Try(move, answer, isHidden || (isOnly && captures > 0), total));
    }
    game.undo();
    return found;
  }

  private boolean works(int answer, long nodes) {
    return Budgets.spend(
        budget, 1, nodes, part -> prover.plainlyWorks(question, !loserDefends, answer, part));
  }

  private int steps(int from, int to) {
    return from == NO_MOVE || from == PASS
        ? 0
        : Math.min(FAR, Points.distance(prover.point(from), List.of(prover.point(to))));
  }
}
