package org.nakade.tsumego.network;

/**
 * What a network expects of a position. Work is the logarithm of a number of nodes, and a score is
 * the logarithm of odds. The pass comes after the other moves.
 */
public final class Forecast {
  public static final int COLUMNS = Arithmetic.BLOCK;

  /** The score of a move for being the one that wins. */
  public static final int WINS = 0;

  /** Its score for the share of the work that refuting it takes, if all moves lose. */
  public static final int RESISTS = 1;

  /** How much more work than {@link #WORK_TO_WIN} its proof takes, if it wins. */
  public static final int EXTRA_WORK = 2;

  /** The score of a node for lying in the proof's zone. It only helps to learn the others. */
  public static final int IN_ZONE = 3;

  // The position's own outputs. The first three, as above, are those of the pass.
  public static final int NOTHING_WINS = 3;
  public static final int WORK_TO_WIN = 4;
  public static final int WORK_TO_LOSE = 5;

  /** The empty points in the zone of a win. */
  public static final int ZONE_SIZE = 6;

  /** What sparring adds to {@link #WINS} for how much a move or the pass deserves a look. */
  public static final int DESERVES = 7;

  /** What it adds to the position's score for a win. Proofs alone show only easy positions. */
  public static final int PROMISES = 8;

  private final Matrix nodes = Matrix.of(TowerPass.MOST_ROWS, COLUMNS);
  private final Matrix position = Matrix.of(1, COLUMNS);
  private int moves;
  private int effort;
  private float logOfAll;
  private float chanceOfLoss;

  /** The outputs of each node. */
  public Matrix nodes() {
    return nodes;
  }

  /** The position's own outputs. */
  public Matrix position() {
    return position;
  }

  /** One of the outputs that the moves and the pass both have. */
  public float ofMove(int move, int output) {
    return move == moves ? position.data()[output] : nodes.data()[move * COLUMNS + output];
  }

  public float ofPosition(int output) {
    return position.data()[output];
  }

  /** About how many multiplications it took. */
  public int effort() {
    return effort;
  }

  /** Works out the chances, once the outputs are written. */
  void weigh(int moves, int effort) {
    this.effort = effort;
    this.moves = moves;
    float nothing = ofPosition(NOTHING_WINS);
    float best = nothing;
    for (int move = 0; move <= moves; move++) {
      float score = ofMove(move, WINS);
      best = score > best ? score : best;
    }
    float loss = Roughly.exp(nothing - best);
    float total = loss;
    for (int move = 0; move <= moves; move++) {
      total += Roughly.exp(ofMove(move, WINS) - best);
    }
    logOfAll = best + Roughly.log(total);
    chanceOfLoss = loss / total;
  }

  /** Minus the logarithm of the chance that this move is the one that wins. */
  public float doubt(int move) {
    return logOfAll - ofMove(move, WINS);
  }

  /** The same for the chance that none does. */
  public float doubtOfLoss() {
    return logOfAll - ofPosition(NOTHING_WINS);
  }

  public float chanceOfLoss() {
    return chanceOfLoss;
  }

  /**
   * Writes how much each move deserves a look, as shares of 1, and returns the chance of a win.
   *
   * @param sparring how much the outputs that were learned by sparring count
   */
  public float prospects(float sparring, float[] shares) {
    float best = Float.NEGATIVE_INFINITY;
    float anyWins = Float.MIN_NORMAL;
    for (int move = 0; move <= moves; move++) {
      shares[move] = sparring * ofMove(move, DESERVES) - doubt(move);
      best = Math.max(best, shares[move]);
      anyWins += Roughly.exp(-doubt(move));
    }
    float total = 0;
    for (int move = 0; move <= moves; move++) {
      shares[move] = Roughly.exp(shares[move] - best);
      total += shares[move];
    }
    for (int move = 0; move <= moves; move++) {
      shares[move] /= total;
    }
    float score = Roughly.log(anyWins) + doubtOfLoss() + sparring * ofPosition(PROMISES);
    return 1 / (1 + Roughly.exp(-score));
  }

  /** The work that settling the position takes, either way. */
  public float work() {
    return chanceOfLoss * ofPosition(WORK_TO_LOSE) + (1 - chanceOfLoss) * ofPosition(WORK_TO_WIN);
  }
}
