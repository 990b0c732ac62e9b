package org.nakade.tsumego.guess;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.nakade.go.Point;
import org.nakade.search.Budget;
import org.nakade.search.Budgets;
import org.nakade.search.Game;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.answer.Solution.Outlook;
import org.nakade.tsumego.answer.Solution.Unknown;
import org.nakade.tsumego.game.GoGame;
import org.nakade.tsumego.game.Question;
import org.nakade.tsumego.proof.GameProver.Answer;
import org.nakade.tsumego.proof.OutcomeBounds;
import org.nakade.tsumego.proof.ProvedFight;
import org.nakade.tsumego.proof.TacticResult;

/** Guesses the move, the outcome and the line of a fight that was not read out. */
public final class Guesser {
  /** The share of a budget that goes into the proof. The rest is kept for a guess. */
  public static final double PROOF_SHARE = 0.9;

  /** A guess gets no more nodes than these, and this share of those that the proof had. */
  private static final int FEWEST_NODES = 300;

  private static final double MOST_SHARE = 0.25;

  /** A search for the least outcome that is worth having gets this share of the budget. */
  private static final double SEARCH_SHARE = 0.6;

  /** Of the rest, the best of the outcomes that are left gets this share. */
  private static final double FIRST_SHARE = 0.6;

  /** A better outcome is chosen if it looks at least this likely, beside a lesser one. */
  private static final double AMBITION = 0.5;

  /** Below this chance of its least aim, the side to move is thought to get nothing. */
  private static final double FAINT = 0.3;

  /** Below this one, the problem is probably about other stones. */
  private static final double HOPELESS = 0.01;

  /** The line ends where its position was visited less often. */
  private static final int FEWEST_VISITS = 12;

  private final ProvedFight fight;
  private final boolean defenderMoves;

  private record Aim(Fate outcome, Lookahead reading) {}

  private record Choice(int move, Grounds grounds) {}

  private Guesser(ProvedFight fight) {
    this.fight = fight;
    defenderMoves = fight.defenderMoves();
  }

  /**
   * The verdict on a fight that is not proved. Without budget, it has the search's own best try.
   */
  public static Unknown unknown(String message, ProvedFight fight, Budget budget) {
    long nodes = FEWEST_NODES + (long) (MOST_SHARE * budget.nodes());
    return budget.isSpent()
        ? new Unknown(message, fight.userMove())
        : Budgets.spend(budget, 1, nodes, part -> new Guesser(fight).guess(message, part));
  }

  private Unknown guess(String message, Budget budget) {
    List<Fate> hopes = hopes();
    if (hopes.isEmpty()) {
      return new Unknown(message, fight.userMove());
    }
    Choice choice = choose(hopes.get(hopes.size() - 1), budget);
    List<Aim> aims = new ArrayList<>();
    for (Fate hope : hopes) {
      Lookahead reading = new Lookahead(fight.prover(), toReach(hope), defenderMoves);
      double share = aims.size() == hopes.size() - 1 ? 1 : FIRST_SHARE;
      aims.add(new Aim(hope, Budgets.spend(budget, share, Budget.ANY_NODES, reading::read)));
    }
    double least = aims.stream().mapToDouble(aim -> aim.reading.chance()).max().orElseThrow();
    Aim chosen =
        aims.stream()
            .filter(aim -> aim.reading.chance() >= AMBITION * least)
            .findFirst()
            .orElseThrow();
    int move = isOnBoard(choice.move) ? choice.move : chosen.reading.move();
    if (!isOnBoard(move)) {
      return new Unknown(message, fight.userMove());
    }
    List<Integer> moves = chosen.reading.line(move, FEWEST_VISITS);
    List<Point> line =
        fight.oriented().userPoints(moves.stream().map(fight.prover()::point).toList());
    Fate outcome = least >= FAINT ? chosen.outcome : defenderMoves ? Fate.DEAD : Fate.ALIVE;
    Grounds grounds =
        fight instanceof TacticResult
            ? Grounds.TACTIC
            : least < HOPELESS ? Grounds.SLIGHT : choice.grounds;
    return new Unknown(message, line.get(0), new Outlook(outcome, line, grounds.confidence));
  }

  /**
   * The proof's best try, or that of a search for the least hope. A defender that cannot be shown
   * to live mostly has only a ko, and then the best try at living says little.
   */
  private Choice choose(Fate leastHope, Budget budget) {
    int bestTry = fight.bounds().move();
    if (fight.bounds().outcome() != null) {
      return new Choice(bestTry, Grounds.PARTLY_PROVED);
    }
    Answer modest =
        Budgets.spend(
            budget,
            SEARCH_SHARE,
            Budget.ANY_NODES,
            part -> fight.prover().ask(toReach(leastHope), defenderMoves, part));
    if (!isOnBoard(modest.move()) || modest.isLoss()) {
      return new Choice(bestTry, Grounds.SLIGHT);
    } else if (modest.isWin() || modest.move() == bestTry) {
      return new Choice(modest.move(), modest.isWin() ? Grounds.PARTLY_PROVED : Grounds.AGREED);
    }
    return defenderMoves || !isOnBoard(bestTry)
        ? new Choice(modest.move(), Grounds.SLIGHT)
        : new Choice(bestTry, Grounds.BEST_ATTACK);
  }

  private Question toReach(Fate hope) {
    return OutcomeBounds.toReach(hope, defenderMoves);
  }

  private static boolean isOnBoard(int move) {
    return move != Game.NO_MOVE && move != GoGame.PASS;
  }

  /** The mover's best outcome that is not refuted, and a ko if that is less and still possible. */
  private List<Fate> hopes() {
    OutcomeBounds bounds = fight.bounds();
    Fate best = defenderMoves ? bounds.best() : bounds.worst();
    Fate sure = defenderMoves ? bounds.worst() : bounds.best();
    return Stream.of(
            best, OutcomeBounds.isWorst(sure, defenderMoves) && best != sure ? Fate.KO : sure)
        .distinct()
        .filter(hope -> !OutcomeBounds.isWorst(hope, defenderMoves))
        .toList();
  }
}
