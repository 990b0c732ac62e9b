package org.nakade.tsumego.choice;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Point;
import org.nakade.problem.Goal;
import org.nakade.search.Budget;
import org.nakade.search.Budgets;
import org.nakade.search.Game;
import org.nakade.tsumego.answer.Fate;
import org.nakade.tsumego.game.GoGame;
import org.nakade.tsumego.game.Question;
import org.nakade.tsumego.proof.GameProver;
import org.nakade.tsumego.proof.OutcomeBounds;
import org.nakade.tsumego.proof.ProverCache;
import org.nakade.tsumego.proof.TacticPath;
import org.nakade.tsumego.proof.TacticProver;
import org.nakade.tsumego.region.Margin;

/**
 * Finds out, a little at a time, whether a tactic is unsettled: won by moving and lost by passing.
 */
final class TacticProbe {
  // So many natural moves are tried besides the winning one, with this many nodes and the proof's.
  private static final int OTHER_MOVES = 5;
  private static final int OTHER_NODES = 100;
  private static final int MOST_OTHER_NODES = 1_000;

  final Goal goal;

  private final ProverCache provers;
  private final boolean defenderMoves;
  private TacticPath path;
  private Fate hope;
  private @Nullable Boolean moverWins;
  private @Nullable Boolean passWins;
  private long nodesToWin;
  private long nodes;
  private final List<Point> moves = new ArrayList<>();
  private int rank;

  TacticProbe(TacticPath path, ProverCache provers) {
    this.path = path;
    this.provers = provers;
    goal = path.tactic().goalOf(path.oriented().toPlay());
    defenderMoves = path.defenderMoves();
    hope = defenderMoves ? Fate.ALIVE : Fate.DEAD;
  }

  /** What has to be played out is asked first, since it is quick if it is true. */
  void advance(Budget budget) {
    boolean passFirst = goal == Goal.SAVE || goal == Goal.CUT;
    while (isOpen() && !budget.isSpent()) {
      TacticProver prover = path.enter(provers);
      long before = budget.nodes();
      boolean isFirst = moverWins == null && passWins == null;
      Boolean found;
      if (passWins == null && (passFirst || moverWins != null)) {
        passWins = prover.works(question(), defenderMoves, GoGame.PASS, budget);
        found = passWins;
      } else {
        GameProver.Answer answer = prover.ask(question(), defenderMoves, budget);
        moverWins = answer.wins();
        found = moverWins;
        nodesToWin += budget.nodes() - before;
        if (answer.isWin() && answer.move() != Game.NO_MOVE) {
          moves.add(prover.point(answer.move()));
        }
      }
      nodes += budget.nodes() - before;
      if (found == null && !budget.isSpent()) {
        // The limit on depth has stopped it, so it is given up.
        passWins = true;
      } else if (Boolean.valueOf(passFirst).equals(found)
          && isFirst
          && path.margin() != Margin.WIDE) {
        // That rests on a count of liberties, so more patience may change it.
        path = path.within(Margin.WIDE);
        moverWins = null;
        passWins = null;
        moves.clear();
      } else if (Boolean.FALSE.equals(moverWins) && hope != Fate.KO) {
        hope = Fate.KO;
        moverWins = null;
        passWins = null;
      }
    }
  }

  /** Looks for other moves that work, once it is known to be unsettled. */
  void tryOtherMoves(Budget whole) {
    TacticProver prover = path.enter(provers);
    int[] natural = prover.candidates(question(), defenderMoves);
    rank = OTHER_MOVES;
    for (int i = Math.min(OTHER_MOVES, natural.length) - 1; i >= 0; i--) {
      int move = natural[i];
      if (prover.point(move).equals(move())) {
        rank = i;
      } else if (Budgets.spend(
          whole,
          1,
          Math.min(MOST_OTHER_NODES, OTHER_NODES + nodesToWin),
          part -> Boolean.TRUE.equals(prover.works(question(), defenderMoves, move, part)))) {
        rank = i;
        moves.add(prover.point(move));
      }
    }
  }

  TacticPath path() {
    return path;
  }

  boolean isOpen() {
    return !Boolean.FALSE.equals(moverWins)
        && !Boolean.TRUE.equals(passWins)
        && (moverWins == null || passWins == null);
  }

  boolean isUnsettled() {
    return Boolean.TRUE.equals(moverWins) && Boolean.FALSE.equals(passWins) && !moves.isEmpty();
  }

  boolean isKo() {
    return hope == Fate.KO;
  }

  /** The winning move with the smallest proof, in the standard orientation. */
  Point move() {
    return moves.get(0);
  }

  /** Those that are known to work. */
  List<Point> moves() {
    return moves;
  }

  /** How many moves look more natural than any that works. */
  int rank() {
    return rank;
  }

  long nodesToWin() {
    return nodesToWin;
  }

  long nodes() {
    return nodes;
  }

  private Question question() {
    return OutcomeBounds.toReach(hope, defenderMoves);
  }
}
