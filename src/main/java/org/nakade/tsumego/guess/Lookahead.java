package org.nakade.tsumego.guess;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.nakade.search.Budget;
import org.nakade.search.Budgets;
import org.nakade.search.Game;
import org.nakade.tsumego.game.GoGame;
import org.nakade.tsumego.game.Question;
import org.nakade.tsumego.proof.GameProver;

/**
 * Reads one question as a player would who cannot read it out: along the likeliest lines, judging
 * their ends by a short search, or else by the network.
 */
public final class Lookahead {
  private static final int MOST_PLIES = 40;

  /**
   * Each new position gets a search of this many nodes, which settles what the network misreads.
   */
  private static final int NODES_TO_PROBE = 100;

  private final GameProver prover;
  private final GoGame game;
  private final Question question;
  private final boolean defenderMoves;
  private final int[] moves;
  private final float[] chances;
  private final long[] keys = new long[MOST_PLIES + 1];
  private final Hunch root;

  /** For the prover's present position, at which it must be whenever this is used. */
  public Lookahead(GameProver prover, Question question, boolean defenderMoves) {
    this.prover = prover;
    this.question = question;
    this.defenderMoves = defenderMoves;
    game = prover.game();
    moves = new int[game.maxMoves()];
    chances = new float[moves.length];
    game.ask(question, defenderMoves);
    root = isDecided() ? Hunch.settled(game.lowerBound() > 0) : judge();
  }

  public Lookahead read(Budget budget) {
    while (!root.isSettled() && !budget.isSpent()) {
      game.ask(question, defenderMoves);
      visit(root, 0, budget);
    }
    return this;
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

  /** A move and its likeliest sequel, as far as that was visited so often, up to the first pass. */
  List<Integer> line(int first, int fewestVisits) {
    List<Integer> line = new ArrayList<>(List.of(first));
    int index = root.indexOf(first);
    for (Hunch at = index < 0 ? null : root.after(index);
        at != null && at.visits() >= fewestVisits;
        at = at.after(index)) {
      index = at.favourite();
      if (index < 0 || at.move(index) == GoGame.PASS) {
        break;
      }
      line.add(at.move(index));
    }
    return line;
  }

  /** Adds one position to the tree, and returns its chance as the mover here sees it. */
  private double visit(Hunch hunch, int ply, Budget budget) {
    budget.charge(1);
    keys[ply] = game.key();
    int index = hunch.mostPromising();
    game.play(hunch.move(index));
    Hunch known = hunch.after(index);
    Hunch next = known == null ? probe(ply + 1, budget) : known;
    double chance = 1 - (known == null ? next.chance() : visit(next, ply + 1, budget));
    game.undo();
    hunch.note(index, next, chance);
    return chance;
  }

  private Hunch probe(int ply, Budget budget) {
    long key = game.key();
    if (isDecided()) {
      return Hunch.settled(game.lowerBound() > 0);
    } else if (ply == MOST_PLIES || Arrays.stream(keys, 0, ply).anyMatch(met -> met == key)) {
      return Hunch.settled(game.repetitionValue() > 0);
    }
    game.startHere();
    Boolean wins = Budgets.spend(budget, 1, NODES_TO_PROBE, prover::solve).wins();
    return wins == null ? judge() : Hunch.settled(wins);
  }

  private boolean isDecided() {
    return game.lowerBound() == game.upperBound();
  }

  private Hunch judge() {
    int count = game.moves(moves);
    return new Hunch(moves, chances, count, game.chances(count, chances));
  }
}
