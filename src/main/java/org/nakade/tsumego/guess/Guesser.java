package org.nakade.tsumego.guess;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.nakade.go.Point;
import org.nakade.search.Budget;
import org.nakade.search.Budgets;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.answer.Solution.Outlook;
import org.nakade.tsumego.answer.Solution.Unknown;
import org.nakade.tsumego.proof.OutcomeBounds;
import org.nakade.tsumego.proof.ProvedFight;

/** Guesses the move, the outcome and the line of a fight that was not read out. */
public final class Guesser {
  /** The share of a budget that goes into the proof. The rest is kept for a guess. */
  public static final double PROOF_SHARE = 0.9;

  /** A guess gets no more nodes than these, and this share of those that the proof had. */
  private static final int FEWEST_NODES = 300;

  private static final double MOST_SHARE = 0.25;

  /** The best of the outcomes that are left gets this share of the budget. */
  private static final double FIRST_SHARE = 0.6;

  /** A better outcome is chosen if it looks at least this likely, beside a lesser one. */
  private static final double AMBITION = 0.5;

  /** Below this chance of its least aim, the side to move is thought to get nothing. */
  private static final double FAINT = 0.3;

  /** The line ends where its position was visited less often. */
  private static final int FEWEST_VISITS = 12;

  // The logarithm of the odds that the move is a book's; docs/benchmarks.md has the method.
  private static final double BASE_ODDS = -2.0;
  private static final double ODDS_OF_AGREEMENT = 2.0;
  private static final double ODDS_OF_CHANCE = 1.0;

  private final ProvedFight fight;
  private final boolean defenderMoves;

  private record Aim(Fate outcome, Lookahead reading) {}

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
    List<Aim> aims = new ArrayList<>();
    List<Fate> hopes = hopes();
    for (Fate hope : hopes) {
      Lookahead reading =
          new Lookahead(fight.prover(), OutcomeBounds.toReach(hope, defenderMoves), defenderMoves);
      double share = aims.size() == hopes.size() - 1 ? 1 : FIRST_SHARE;
      aims.add(new Aim(hope, Budgets.spend(budget, share, Budget.ANY_NODES, reading::read)));
    }
    double least = aims.stream().mapToDouble(aim -> aim.reading.chance()).max().orElse(0);
    Aim chosen =
        aims.stream()
            .filter(aim -> aim.reading.chance() >= AMBITION * least)
            .filter(aim -> !aim.reading.line(1).isEmpty())
            .findFirst()
            .orElse(null);
    if (chosen == null) {
      return new Unknown(message, fight.userMove());
    }
    List<Point> line =
        fight
            .oriented()
            .userPoints(
                chosen.reading.line(FEWEST_VISITS).stream().map(fight.prover()::point).toList());
    Fate outcome = least >= FAINT ? chosen.outcome : defenderMoves ? Fate.DEAD : Fate.ALIVE;
    return new Unknown(message, line.get(0), new Outlook(outcome, line, confidence(chosen)));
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

  private static double confidence(Aim aim) {
    double odds =
        BASE_ODDS
            + ODDS_OF_AGREEMENT * aim.reading.agreement()
            + ODDS_OF_CHANCE * aim.reading.chance();
    return Math.round(100 / (1 + StrictMath.exp(-odds))) / 100.0;
  }
}
