package org.nakade.tsumego.guess;

import java.util.List;
import java.util.Optional;
import org.nakade.go.Point;
import org.nakade.search.Budget;
import org.nakade.search.Budgets;
import org.nakade.search.Game;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.answer.Solution.Unknown;
import org.nakade.tsumego.game.Question;
import org.nakade.tsumego.proof.OutcomeBounds;
import org.nakade.tsumego.proof.ProverCache;
import org.nakade.tsumego.proof.TacticPath;
import org.nakade.tsumego.proof.TacticResult;

/**
 * Guesses the move of a position whose point is not known. A tesuji mostly bears on several weak
 * chains, so each likely tactic is glanced at and votes for its moves.
 *
 * @param tactic the one that had most votes for the guess
 */
public record TacticPoll(TacticPath tactic, Unknown guess) {
  private static final int MOST_TACTICS = 16;

  /** For each tactic and each side to move. With fewer than the least, fewer tactics are asked. */
  private static final int MOST_NODES = 1_500;

  private static final int LEAST_NODES = 30;

  /** Even where the side to move seems to fail, its best try may be right. An urgent one has 1. */
  private static final double VOTES_OF_ANY_TACTIC = 0.3;

  /** The votes fall with a tactic's rank, and have halved at this one. */
  private static final double HALVING_RANK = 3;

  /**
   * Empty if no move was tried.
   *
   * @param tactics the most promising first
   */
  public static Optional<TacticPoll> among(
      List<TacticPath> tactics, String message, ProverCache provers, Budget budget) {
    int count = Math.min(MOST_TACTICS, tactics.size());
    Ballot ballot = new Ballot();
    for (int rank = 0; rank < count && !budget.isSpent(); rank++) {
      long fair = budget.nodesLeft() / (2L * (count - rank));
      long nodes = Math.max(LEAST_NODES, Math.min(MOST_NODES, fair));
      vote(ballot, tactics.get(rank), rank, nodes, provers, budget);
    }
    if (!ballot.hasWinner()) {
      return Optional.empty();
    }
    Point move = ballot.winner();
    Unknown guess = Guesser.told(message, move, ballot, Guesser.MOST_CONFIDENCE_IN_VOTES);
    return Optional.of(
        new TacticPoll(((TacticResult) ballot.keenestOn(move).fight()).path(), guess));
  }

  /** A tactic is urgent if whoever moves first seems to win it. */
  private static void vote(
      Ballot ballot, TacticPath tactic, int rank, long nodes, ProverCache provers, Budget budget) {
    boolean defends = tactic.defenderMoves();
    Fate hope = defends ? Fate.ALIVE : Fate.DEAD;
    Question question = OutcomeBounds.toReach(hope, defends);
    Lookahead own = Lookahead.of(tactic.enter(provers), question, defends);
    double chance = Budgets.spend(budget, 1, nodes, own::read).chance();
    Lookahead enemy = Lookahead.of(tactic.enter(provers), question, !defends);
    double threat = Budgets.spend(budget, 1, nodes, enemy::read).chance();
    TacticResult unread = new TacticResult(tactic, provers, OutcomeBounds.unproved(Game.NO_MOVE));
    double votes = (VOTES_OF_ANY_TACTIC + threat * Math.sqrt(chance)) / (1 + rank / HALVING_RANK);
    ballot.cast(new Reading(unread, hope, own, chance), votes);
  }
}
