package org.nakade.tsumego.game;

import static org.nakade.go.Cells.count;
import static org.nakade.go.Cells.first;
import static org.nakade.go.Cells.withoutFirst;
import static org.nakade.tsumego.game.LifeGame.PASS;
import static org.nakade.tsumego.network.Roughly.exp;

import org.nakade.go.AnyWidth;
import org.nakade.go.Cells;
import org.nakade.go.Word;
import org.nakade.tsumego.network.Evaluator;
import org.nakade.tsumego.network.Forecast;
import org.nakade.tsumego.network.Knob;
import org.nakade.tsumego.network.Network;

/**
 * Turns the network's forecast into an order of moves and first proof numbers. It drops no move.
 */
@AnyWidth
final class MoveOrder {
  private static final int PLACE_BITS = 7;
  private static final int PLACE_MASK = (1 << PLACE_BITS) - 1;

  private final Fight fight;
  private final GraphBuilder graphs;
  private final Evaluator evaluator;
  private final float doubtOfWin;
  private final float doubtOfLoss;
  private final float workOfWin;
  private final float workOfLoss;
  private final float workOfMove;
  private final float priceOfLoss;
  private final float reluctance;

  // By place in the forecast.
  private final int[] moveAt = new int[Cells.BITS];
  private final float[] chances = new float[Cells.BITS];
  private final float[] resistances = new float[Cells.BITS];

  /** The bits of the costs of a win, least first, with each move's place in the lowest. */
  private final int[] ranked = new int[Cells.BITS];

  /** What a loss costs for each part of the resistance, and for each part of the chances. */
  private float plainLoss;

  private float doubtfulLoss;
  private float noise;

  MoveOrder(Fight fight, Network network) {
    this.fight = fight;
    graphs = new GraphBuilder(fight);
    evaluator = network.newEvaluator();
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
  void explore(float amount) {
    noise = amount;
  }

  /** Writes these moves and the pass, best first, and returns their number. */
  int rank(long moves, int[] out) {
    Forecast forecast = evaluator.evaluate(graphs.build(moves));
    int pass = count(moves);
    int place = 0;
    for (long rest = moves; rest != 0; rest = withoutFirst(rest)) {
      moveAt[place++] = first(rest);
    }
    moveAt[pass] = PASS;
    float win = workOfWin * forecast.ofPosition(Forecast.WORK_TO_WIN);
    float allChances = 0;
    float allResistance = 0;
    for (place = 0; place <= pass; place++) {
      // Passing back always wins, but shows no zone, so it is kept for when no move seems to.
      boolean endsGame = place == pass && fight.passes() == 1;
      float doubt = endsGame ? forecast.doubtOfLoss() + reluctance : forecast.doubt(place);
      float extra = endsGame ? 0 : forecast.ofMove(place, Forecast.EXTRA_WORK);
      insert(exp(win + workOfMove * extra + doubtOfWin * (doubt + luck(moveAt[place]))), place);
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
  void estimate(int count, float[] toProve, float[] toRefute) {
    for (int i = 0; i < count; i++) {
      int place = ranked[i] & PLACE_MASK;
      toProve[i] = Float.intBitsToFloat(ranked[i]);
      toRefute[i] = plainLoss * resistances[place] + doubtfulLoss * chances[place];
    }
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

  private float luck(int move) {
    if (noise <= 0) {
      return 0;
    }
    @Word long mixed = Long.rotateLeft(fight.key(), move) * 0x9E3779B97F4A7C15L;
    float even = (float) (short) (mixed >> 48) / Short.MAX_VALUE;
    return noise * even * (1 + 2 * even * even * even * even);
  }
}
