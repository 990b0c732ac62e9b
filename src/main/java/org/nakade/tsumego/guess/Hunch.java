package org.nakade.tsumego.guess;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nakade.tsumego.network.Prospect;
import org.nakade.tsumego.network.Roughly;

/** A position of a {@link Lookahead}, and how it looks so far for the side to move. */
final class Hunch {
  /** How much the network's liking for a move counts beside what the visits have shown. */
  private static final double CURIOSITY = 1.6;

  /** An untried move is taken to be this much worse than the position looks. */
  private static final double DISTRUST = 0.2;

  /** Flattens the network's liking, since a tesuji is often a move that it hardly considers. */
  private static final float LIKING_POWER = 0.75f;

  /** Moves differ less where one side is far ahead, but never by less than this. */
  private static final double LEAST_SPREAD = 0.1;

  /** However unlikely a move looks, it is tried once a position has had this many visits a move. */
  private static final int VISITS_BEFORE_ANY_MOVE = 3;

  private final Prospect prospect;
  private final float[] liking;
  private final int[] tries;
  private final @Nullable Hunch[] after;
  private int visits = 1;
  private double chance;
  private boolean isSettled;

  Hunch(Prospect prospect) {
    this.prospect = prospect;
    int count = prospect.moves().length;
    liking = new float[count];
    tries = new int[count];
    after = new Hunch[count];
    chance = prospect.chance();
    isSettled = count == 0;
    float sum = Float.MIN_NORMAL;
    for (int i = 0; i < count; i++) {
      liking[i] = Roughly.exp(LIKING_POWER * Roughly.log(prospect.liking()[i]));
      sum += liking[i];
    }
    for (int i = 0; i < count; i++) {
      liking[i] /= sum;
    }
  }

  static Hunch settled(boolean moverWins) {
    return new Hunch(Prospect.settled(moverWins));
  }

  /** How it looked at first sight. */
  Prospect prospect() {
    return prospect;
  }

  boolean isSettled() {
    return isSettled;
  }

  int visits() {
    return visits;
  }

  double chance() {
    return chance;
  }

  /** From 0 where one side is sure to win, to 1 where both have the same chance. */
  double evenness() {
    return 2 * Math.sqrt(chance * (1 - chance));
  }

  int moves() {
    return tries.length;
  }

  int tries(int index) {
    return tries[index];
  }

  int move(int index) {
    return prospect.moves()[index];
  }

  /** The index of a move, or -1 if it is not among those here. */
  int indexOf(int move) {
    return IntStream.range(0, moves()).filter(i -> move(i) == move).findFirst().orElse(-1);
  }

  @Nullable Hunch after(int index) {
    return after[index];
  }

  /** The positions after the moves that were tried. */
  Stream<Hunch> tried() {
    return Arrays.stream(after).filter(Objects::nonNull);
  }

  /** The move to look at next, by the rule of PUCT. */
  int mostPromising() {
    double spread = Math.max(LEAST_SPREAD, evenness());
    double curiosity = CURIOSITY * spread * Math.sqrt(visits);
    int best = 0;
    double bestScore = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < moves(); i++) {
      Hunch next = after[i];
      if (next != null && next.isSettled && next.chance == 0) {
        // Another order of moves has shown that it wins.
        return i;
      }
      double worth = next == null ? chance - DISTRUST * spread : 1 - next.chance;
      double score = worth + curiosity * liking[i] / (1 + tries[i]) + (isNeglected(i) ? 1 : 0);
      if (score > bestScore && (next == null || !next.isSettled)) {
        bestScore = score;
        best = i;
      }
    }
    return best;
  }

  /** The answer to a problem is often a move that the network would never get round to. */
  private boolean isNeglected(int index) {
    double next = 1 + tries[index];
    return visits > VISITS_BEFORE_ANY_MOVE * moves() * next * next;
  }

  /** Takes in a visit to one move. */
  void note(int index, Hunch next) {
    after[index] = next;
    tries[index]++;
    visits++;
    if (next.isSettled && (next.chance == 0 || isAllSettled())) {
      isSettled = true;
      chance = 1 - next.chance;
    } else {
      chance = weighed();
    }
  }

  /** The move that wins, or else the one that held out for most visits; -1 if none was tried. */
  int favourite() {
    int best = -1;
    for (int i = 0; i < moves(); i++) {
      best = standing(i) > (best < 0 ? 0 : standing(best)) ? i : best;
    }
    return best;
  }

  /** A move's visits. But one that wins stands above all, and a refuted one below all tried. */
  double standing(int index) {
    Hunch next = after[index];
    if (next == null || !next.isSettled) {
      return tries[index];
    }
    return next.chance == 0 ? Integer.MAX_VALUE : 1e-3 * tries[index] / visits;
  }

  /** The best moves count for more than their visits, or mere tries would drag the chance down. */
  private double weighed() {
    double unrefuted = 0;
    double weights = 1;
    double sum = 0;
    for (int i = 0; i < moves(); i++) {
      Hunch next = after[i];
      unrefuted += next == null || !next.isSettled ? liking[i] : 0;
      if (next != null && !next.isSettled) {
        double weight = tries[i] * Math.sqrt(tries[i]);
        weights += weight;
        sum += weight * (1 - next.chance);
      }
    }
    return Math.min(1, (sum + prospect.chance() * unrefuted) / weights);
  }

  private boolean isAllSettled() {
    return Arrays.stream(after).allMatch(next -> next != null && next.isSettled);
  }
}
