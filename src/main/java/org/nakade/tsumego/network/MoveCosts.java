package org.nakade.tsumego.network;

import static org.nakade.tsumego.network.Roughly.exp;

import org.nakade.search.Game;

/** Turns a forecast into an order of moves and first proof numbers. It drops no move. */
public final class MoveCosts {
  private static final int PLACE_BITS = 7;
  private static final int PLACE_MASK = (1 << PLACE_BITS) - 1;

  /**
   * How much better than certain a favoured move ranks, so that a cheaper guess seldom goes first.
   */
  private static final float FAVOUR = 3;

  private final float mostDoubtOfPass;
  private final float doubtOfWin;
  private final float doubtOfLoss;
  private final float workOfWin;
  private final float workOfLoss;
  private final float workOfMove;
  private final float priceOfLoss;
  private final float reluctance;

  // By place in the forecast.
  private final float[] doubts = new float[PositionGraph.MOST_NODES];
  private final float[] chances = new float[PositionGraph.MOST_NODES];
  private final float[] resistances = new float[PositionGraph.MOST_NODES];

  /** The bits of the costs of a win, least first, with each move's place in the lowest. */
  private final int[] ranked = new int[PositionGraph.MOST_NODES];

  /** What a loss costs for each part of the resistance, and for each part of the chances. */
  private float plainLoss;

  private float doubtfulLoss;
  private float noise;
  private int favoured = Game.NO_MOVE;

  /** A pass that ends the game is doubted as much as a loss is, but at most by the given amount. */
  public MoveCosts(Network network, float mostDoubtOfPass) {
    this.mostDoubtOfPass = mostDoubtOfPass;
    doubtOfWin = network.knob(Knob.DOUBT_OF_WIN);
    doubtOfLoss = network.knob(Knob.DOUBT_OF_LOSS);
    workOfWin = network.knob(Knob.WORK_OF_WIN);
    workOfLoss = network.knob(Knob.WORK_OF_LOSS);
    workOfMove = network.knob(Knob.WORK_OF_MOVE);
    priceOfLoss = network.knob(Knob.PRICE_OF_LOSS);
    reluctance = network.knob(Knob.RELUCTANCE);
  }

  /**
   * Shifts each score, mostly by up to this much and rarely by three times as much. The shift
   * depends on the position alone.
   */
  public void explore(float amount) {
    noise = amount;
  }

  /** Takes a move, or none, for all but sure to win from now on. */
  public void favour(int move) {
    favoured = move;
  }

  /**
   * Writes the moves, best first, and returns their number.
   *
   * @param moveAt the move at each place of the forecast, with the pass last
   * @param passEnds whether a pass would end the game
   * @param key the position's, which seeds the exploration
   */
  public int rank(
      Forecast forecast, int[] moveAt, int pass, boolean passEnds, long key, int[] out) {
    float win = workOfWin * forecast.ofPosition(Forecast.WORK_TO_WIN);
    float allChances = 0;
    float allResistance = 0;
    for (int place = 0; place <= pass; place++) {
      // Passing back always wins, but shows no zone, so it is kept for when no move seems to.
      boolean endsGame = place == pass && passEnds;
      float forecastDoubt =
          endsGame
              ? Math.min(mostDoubtOfPass, forecast.doubtOfLoss()) + reluctance
              : forecast.doubt(place);
      float doubt = moveAt[place] == favoured && !endsGame ? 0 : forecastDoubt;
      doubts[place] = forecastDoubt;
      float extra = endsGame ? 0 : forecast.ofMove(place, Forecast.EXTRA_WORK);
      float shift = moveAt[place] == favoured ? -FAVOUR : luck(key, moveAt[place]);
      insert(exp(win + workOfMove * extra + doubtOfWin * (doubt + shift)), place);
      chances[place] = exp(-doubt);
      resistances[place] = exp(forecast.ofMove(place, Forecast.RESISTS));
      allChances += chances[place];
      allResistance += resistances[place];
    }
    float loss = workOfLoss * forecast.ofPosition(Forecast.WORK_TO_LOSE);
    float plain = priceOfLoss * exp(loss);
    plainLoss = plain / allResistance;
    doubtfulLoss =
        (priceOfLoss * exp(loss + doubtOfLoss * forecast.doubtOfLoss()) - plain) / allChances;
    for (int i = 0; i <= pass; i++) {
      out[i] = moveAt[ranked[i] & PLACE_MASK];
    }
    return pass + 1;
  }

  /** For the moves just ranked. */
  public void estimate(int count, float[] toProve, float[] toRefute) {
    for (int i = 0; i < count; i++) {
      int place = ranked[i] & PLACE_MASK;
      toProve[i] = Float.intBitsToFloat(ranked[i]);
      toRefute[i] = plainLoss * resistances[place] + doubtfulLoss * chances[place];
    }
  }

  /** Writes the chance that the network gives each of those moves, and returns their sum. */
  public float chances(int count, float[] out) {
    float sum = 0;
    for (int i = 0; i < count; i++) {
      out[i] = exp(-doubts[ranked[i] & PLACE_MASK]);
      sum += out[i];
    }
    return sum;
  }

  /** Positive floats are in the order of their bits. */
  private void insert(float cost, int place) {
    int entry = (Float.floatToRawIntBits(cost) >> PLACE_BITS << PLACE_BITS) + place;
    int at = place;
    for (; at > 0 && ranked[at - 1] > entry; at--) {
      ranked[at] = ranked[at - 1];
    }
    ranked[at] = entry;
  }

  private float luck(long key, int move) {
    if (noise <= 0) {
      return 0;
    }
    long mixed = Long.rotateLeft(key, move) * 0x9E3779B97F4A7C15L;
    float even = (float) (short) (mixed >> 48) / Short.MAX_VALUE;
    return noise * even * (1 + 2 * even * even * even * even);
  }
}
