package org.nakade.tsumego.guess;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nakade.tsumego.network.Roughly;

/** A position of a {@link Lookahead}, and how it looks so far for the side to move. */
final class Hunch {
  /** How much the network's liking for a move counts beside what the visits have shown. */
  private static final double CURIOSITY = 3;

  /** An untried move is taken to be this much worse than the position looks. */
  private static final double DISTRUST = 0.2;

  /** Flattens the network's liking, since a tesuji is often a move that it hardly considers. */
  private static final float LIKING_POWER = 0.6f;

  private final int[] moves;
  private final float[] liking;
  private final @Nullable Hunch[] after;
  private int visits = 1;
  private double wins;
  private boolean isSettled;

  /** For the first {@code count} moves, with what the network makes of them and of the position. */
  Hunch(int[] moves, float[] chances, int count, float chance) {
    this.moves = Arrays.copyOf(moves, count);
    liking = new float[count];
    after = new Hunch[count];
    wins = Math.min(1, chance);
    float sum = Float.MIN_NORMAL;
    for (int i = 0; i < count; i++) {
      liking[i] = Roughly.exp(LIKING_POWER * Roughly.log(chances[i]));
      sum += liking[i];
    }
    for (int i = 0; i < count; i++) {
      liking[i] /= sum;
    }
  }

  static Hunch settled(boolean moverWins) {
    Hunch hunch = new Hunch(new int[0], new float[0], 0, moverWins ? 1 : 0);
    hunch.isSettled = true;
    return hunch;
  }

  boolean isSettled() {
    return isSettled;
  }

  int visits() {
    return visits;
  }

  double chance() {
    return wins / visits;
  }

  int move(int index) {
    return moves[index];
  }

  /** The index of a move, or -1 if it is not among those here. */
  int indexOf(int move) {
    return IntStream.range(0, moves.length).filter(i -> moves[i] == move).findFirst().orElse(-1);
  }

  @Nullable Hunch after(int index) {
    return after[index];
  }

  /** The move to look at next, by the rule of PUCT. */
  int mostPromising() {
    double curiosity = CURIOSITY * Math.sqrt(visits);
    int best = 0;
    double bestScore = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < moves.length; i++) {
      Hunch next = after[i];
      double score =
          next == null
              ? chance() - DISTRUST + curiosity * liking[i]
              : 1 - next.chance() + curiosity * liking[i] / (1 + next.visits);
      if (score > bestScore && (next == null || !next.isSettled)) {
        bestScore = score;
        best = i;
      }
    }
    return best;
  }

  /** Takes in a visit to one move, which ended with this chance for the mover here. */
  void note(int index, Hunch next, double chance) {
    after[index] = next;
    visits++;
    wins += chance;
    if (next.isSettled && (next.wins == 0 || isAllSettled())) {
      isSettled = true;
      wins = next.wins == 0 ? visits : 0;
    }
  }

  /** The move that wins, or else the one that held out for most visits; -1 if none was tried. */
  int favourite() {
    int best = -1;
    for (int i = 0; i < moves.length; i++) {
      best = standing(i) > (best < 0 ? 0 : standing(best)) ? i : best;
    }
    return best;
  }

  /** A refuted move stands below all that are still open. */
  private double standing(int index) {
    Hunch next = after[index];
    if (next == null || !next.isSettled) {
      return next == null ? 0 : next.visits;
    }
    return next.wins == 0 ? Double.POSITIVE_INFINITY : 1 - 1.0 / (1 + next.visits);
  }

  private boolean isAllSettled() {
    return Arrays.stream(after).allMatch(next -> next != null && next.isSettled);
  }
}
