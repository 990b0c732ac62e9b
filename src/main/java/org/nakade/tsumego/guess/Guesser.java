package org.nakade.tsumego.guess;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.nakade.go.Point;
import org.nakade.search.Budget;
import org.nakade.search.Budgets;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.answer.Solution.Outlook;
import org.nakade.tsumego.answer.Solution.Unknown;
import org.nakade.tsumego.proof.FrameResult;
import org.nakade.tsumego.proof.ProvedFight;

/**
 * Guesses the move, the outcome and the line of a fight that was not read out. Each {@link Reading}
 * votes for its moves, by how much it hopes to gain. In a fight for life the votes are one {@link
 * Sign} among several. docs/benchmarks.md tells how well that does.
 */
public final class Guesser {
  /** The share of a budget that goes into the proof. The rest is kept for a guess. */
  public static final double PROOF_SHARE = 0.9;

  /** A guess gets no more nodes than these, and this share of those that the proof had. */
  private static final int FEWEST_NODES = 300;

  private static final double MOST_SHARE = 0.25;

  // The votes of a reading that sees no gain, of the proof's best try, and of a move that is proved
  // in a narrow frame. A sure gain has about one.
  private static final double VOTES_WITHOUT_HOPE = 0.1;
  private static final double VOTES_OF_BEST_TRY = 0.2;
  private static final double VOTES_OF_NARROW_PROOF = 1;

  private static final double CONFIDENCE_OF_A_VOTE = 0.75;
  private static final double CONFIDENCE_STEPS = 20;

  /** Even a move that works may not be the book's. */
  private static final double MOST_CONFIDENCE = 0.95;

  /** The signs were weighed on long readings, and say less after a glance. */
  private static final int VISITS_FOR_HALF_TRUST = 20;

  /** Votes alone choose the move of a tactic, which is often not the point at all. */
  static final double MOST_CONFIDENCE_IN_VOTES = 0.25;

  /** Below this chance of what it hopes for, the side to move is thought to get nothing. */
  private static final double FAINT = 0.3;

  private Guesser() {}

  /**
   * The verdict on a fight that is not proved. Without budget, it has the search's own best try.
   *
   * @param views the fight in one or more frames, the one that was searched first
   */
  public static Unknown unknown(String message, List<? extends ProvedFight> views, Budget budget) {
    ProvedFight searched = views.get(0);
    Ballot ballot = ballot(views, budget);
    if (!ballot.hasWinner()) {
      return new Unknown(message, searched.userMove());
    }
    Shortlist shortlist =
        searched instanceof FrameResult group ? new Shortlist(group, ballot) : null;
    if (shortlist == null || shortlist.moves().isEmpty()) {
      double confidence = CONFIDENCE_OF_A_VOTE * ballot.votesOfWinner();
      return told(message, ballot.winner(), ballot, Math.min(confidence, MOST_CONFIDENCE_IN_VOTES));
    }
    Map.Entry<Point, Double> best = shortlist.likeliest(Sign::weight);
    int visits = ballot.readings().stream().mapToInt(Reading::visits).sum();
    double trust = MOST_CONFIDENCE * visits / (visits + VISITS_FOR_HALF_TRUST);
    return told(message, best.getKey(), ballot, trust * best.getValue());
  }

  /** What a guess would choose from, for fitting the weights of the signs. */
  public static Shortlist shortlist(List<FrameResult> views, Budget budget) {
    return new Shortlist(views.get(0), ballot(views, budget));
  }

  /** A move, with the outcome and the line of the reading that is keenest on it. */
  static Unknown told(String message, Point move, Ballot ballot, double confidence) {
    Reading keenest = ballot.keenestOn(move);
    Fate failure = keenest.fight().defenderMoves() ? Fate.DEAD : Fate.ALIVE;
    Fate outcome = keenest.lookahead().chance() < FAINT ? failure : keenest.hope();
    return new Unknown(
        message, move, new Outlook(outcome, keenest.line(move), rounded(confidence)));
  }

  /** To a twentieth, since more digits would claim too much. */
  private static double rounded(double confidence) {
    return Math.max(1, Math.round(CONFIDENCE_STEPS * confidence)) / CONFIDENCE_STEPS;
  }

  private static List<Reading> read(List<? extends ProvedFight> views, Budget budget) {
    List<Reading> readings = new ArrayList<>();
    for (int done = 0; done < views.size(); done++) {
      ProvedFight view = views.get(done);
      double share = 1.0 / (views.size() - done);
      readings.addAll(
          Budgets.spend(budget, share, Budget.ANY_NODES, part -> Reading.of(view, part)));
    }
    return readings;
  }

  private static Ballot ballot(List<? extends ProvedFight> views, Budget budget) {
    long nodes = FEWEST_NODES + (long) (MOST_SHARE * budget.nodes());
    List<Reading> readings =
        budget.isSpent() ? List.of() : Budgets.spend(budget, 1, nodes, part -> read(views, part));
    ProvedFight searched = views.get(0);
    Ballot ballot = new Ballot();
    Point bestTry = searched.userMove();
    if (bestTry != null && !bestTry.isPass()) {
      boolean isProved = searched.bounds().outcome() != null;
      ballot.add(bestTry, isProved ? VOTES_OF_NARROW_PROOF : VOTES_OF_BEST_TRY);
    }
    for (Reading reading : readings) {
      ballot.cast(reading, (VOTES_WITHOUT_HOPE + reading.gain()) / views.size());
    }
    return ballot;
  }
}
