package org.nakade.tsumego.guess;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nakade.go.Point;
import org.nakade.search.Budget;
import org.nakade.search.Budgets;
import org.nakade.search.Game;
import org.nakade.tsumego.game.GoGame;
import org.nakade.tsumego.game.Question;
import org.nakade.tsumego.network.Prospect;
import org.nakade.tsumego.proof.GameProver;

/**
 * Reads one question as a player would who cannot read it out: along the likeliest lines, judging
 * their ends by a short search, or else by the network.
 */
public final class Lookahead {
  private static final int MOST_PLIES = 100;
  private static final int MOST_MOVES_TOLD = 15;

  /** Each takes about a kilobyte, which {@code --memory} does not count. */
  private static final int MOST_POSITIONS = 20_000;

  /** What a look by the deep tower costs, in nodes of a proof. */
  private static final int NODES_PER_LOOK = 3;

  // A position that seems to take at most the first number of nodes is searched for the second.
  private static final int SMALL_PROOF = 10;
  private static final int NODES_TO_PROBE = 24;

  private final GameProver prover;
  private final GoGame game;
  private final UnaryOperator<Prospect> kept;
  private final long[] keys = new long[MOST_PLIES + 1];
  private final Map<Long, Hunch> met = new HashMap<>();
  private Hunch root;
  private int rootPly;

  /** For the prover's present position, at which it must stay until this has been read. */
  public static Lookahead of(GameProver prover, Question question, boolean defenderMoves) {
    prover.game().ask(question, defenderMoves);
    return new Lookahead(prover, Prospect::withoutGraph);
  }

  /** For the question that the game has been set to ask. It keeps the graphs to learn from. */
  static Lookahead forLessons(GameProver prover) {
    return new Lookahead(prover, UnaryOperator.identity());
  }

  private Lookahead(GameProver prover, UnaryOperator<Prospect> kept) {
    this.prover = prover;
    this.kept = kept;
    game = prover.game();
    root =
        isDecided() ? Hunch.settled(game.lowerBound() > 0) : new Hunch(kept.apply(game.prospect()));
  }

  public Lookahead read(Budget budget) {
    while (!root.isSettled() && !budget.isSpent() && met.size() < MOST_POSITIONS) {
      visit(budget);
    }
    return this;
  }

  Hunch root() {
    return root;
  }

  Point point(int move) {
    return prover.point(move);
  }

  /** Adds one position to the tree. */
  void visit(Budget budget) {
    budget.charge(1);
    game.startHere();
    visit(root, root.mostPromising(), rootPly, budget);
  }

  /** Makes one of the root's moves, and keeps what has been read after it. */
  void play(int index, Budget budget) {
    if (root.after(index) == null) {
      visit(root, index, rootPly, budget);
    }
    game.play(root.move(index));
    root = Objects.requireNonNull(root.after(index));
    rootPly++;
  }

  /** How likely it seems that the side to move wins. */
  public double chance() {
    return root.chance();
  }

  /** The likeliest move, or none if the position is settled as it stands. */
  public int move() {
    int index = root.favourite();
    return index < 0 ? Game.NO_MOVE : root.move(index);
  }

  /** Each move on the board that was tried, with its share of the favour. */
  Map<Integer, Double> shares() {
    double all = IntStream.range(0, root.moves()).mapToDouble(root::standing).sum();
    Map<Integer, Double> shares = new LinkedHashMap<>();
    for (int index = 0; index < root.moves(); index++) {
      if (root.move(index) != GoGame.PASS && root.standing(index) > 0) {
        shares.put(root.move(index), root.standing(index) / all);
      }
    }
    return shares;
  }

  /** A move and its likeliest sequel, as far as that was visited so often, up to the first pass. */
  List<Integer> line(int first, int fewestVisits) {
    List<Integer> line = new ArrayList<>(List.of(first));
    int index = root.indexOf(first);
    for (Hunch at = index < 0 ? null : root.after(index);
        at != null && at.visits() >= fewestVisits && line.size() < MOST_MOVES_TOLD;
        at = at.after(index)) {
      index = at.favourite();
      if (index < 0 || at.move(index) == GoGame.PASS) {
        break;
      }
      line.add(at.move(index));
    }
    return line;
  }

  private void visit(Hunch hunch, int index, int ply, Budget budget) {
    keys[ply] = game.key();
    game.play(hunch.move(index));
    long key = game.key();
    Hunch next = hunch.after(index) == null ? met.get(key) : hunch.after(index);
    if (ply + 1 == MOST_PLIES || isOnLine(key, ply)) {
      next = Hunch.settled(game.repetitionValue() > 0);
    } else if (next == null) {
      next = judge(budget);
      met.put(key, next);
    } else if (!next.isSettled() && next.visits() <= hunch.tries(index)) {
      // Otherwise it has news from another order of moves, which is taken in first.
      visit(next, next.mostPromising(), ply + 1, budget);
    }
    game.undo();
    hunch.note(index, next);
  }

  private boolean isOnLine(long key, int lastPly) {
    for (int ply = 0; ply <= lastPly; ply++) {
      if (keys[ply] == key) {
        return true;
      }
    }
    return false;
  }

  private Hunch judge(Budget budget) {
    if (isDecided()) {
      return Hunch.settled(game.lowerBound() > 0);
    }
    budget.charge(Math.min(NODES_PER_LOOK, budget.nodesLeft()));
    Prospect prospect = game.prospect();
    Boolean wins = prospect.nodes() > SMALL_PROOF ? null : probe(budget);
    return wins == null ? new Hunch(kept.apply(prospect)) : Hunch.settled(wins);
  }

  private @Nullable Boolean probe(Budget budget) {
    game.startHere();
    return Budgets.spend(budget, 1, NODES_TO_PROBE, prover::solve).wins();
  }

  private boolean isDecided() {
    return game.lowerBound() == game.upperBound();
  }
}
