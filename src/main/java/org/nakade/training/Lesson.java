package org.nakade.training;

import static org.nakade.tsumego.network.Forecast.DESERVES;
import static org.nakade.tsumego.network.Forecast.EXTRA_WORK;
import static org.nakade.tsumego.network.Forecast.IN_ZONE;
import static org.nakade.tsumego.network.Forecast.NOTHING_WINS;
import static org.nakade.tsumego.network.Forecast.PROMISES;
import static org.nakade.tsumego.network.Forecast.RESISTS;
import static org.nakade.tsumego.network.Forecast.WINS;
import static org.nakade.tsumego.network.Forecast.WORK_TO_LOSE;
import static org.nakade.tsumego.network.Forecast.WORK_TO_WIN;
import static org.nakade.tsumego.network.Forecast.ZONE_SIZE;
import static org.nakade.tsumego.network.Roughly.exp;
import static org.nakade.tsumego.network.Roughly.log;

import java.util.Arrays;
import org.nakade.tsumego.network.Example;
import org.nakade.tsumego.network.Forecast;
import org.nakade.tsumego.network.Matrix;
import org.nakade.tsumego.network.PositionGraph;
import org.nakade.tsumego.network.TowerPass;

/** What an example teaches: by how much each output of a forecast should have been lower. */
final class Lesson {
  // How much each part counts beside the choice of the winning move.
  private static final float WORK = 0.3f;
  private static final float WORK_OF_MOVE = 0.25f;
  private static final float RESISTANCE = 0.4f;
  private static final float ZONE = 0.05f;
  private static final float ZONE_COUNT = 0.1f;

  /** How much more a winning move counts where its proof was e times smaller than expected. */
  private static final float SAVING = 0.8f;

  /** A move that won must still count for something, or its score would sink without end. */
  private static final float MOST_BLAME = 0.95f;

  /** The zone's size is counted in this many points. */
  private static final float ZONE_UNIT = 4;

  /** A smaller zone spares the search above it: one unit less is worth this much less work. */
  private static final float ZONE_SAVING = 0.5f;

  private static final float MOST_MISS = 2;

  /** An unsolved position is taken to need this many times the nodes that it has had. */
  private static final float STILL_TO_COME = 4;

  final Matrix nodeErrors = Matrix.of(TowerPass.MOST_ROWS, Forecast.COLUMNS);
  final Matrix positionErrors = Matrix.of(1, Forecast.COLUMNS);
  private final float[] liking = new float[PositionGraph.MOST_NODES];
  private int moves;

  /** Works out the errors, and returns how surprising the example's answer was, in nats. */
  float compare(Forecast forecast, Example example) {
    startOn(example.graph());
    if (example.isSparred()) {
      return teachSparred(forecast, example);
    } else if (example.isOpen()) {
      return teachOpen(forecast, example);
    }
    boolean lost = example.answer() == Example.LOST;
    float total = allChances(forecast);
    for (int move = 0; move <= moves; move++) {
      add(move, WINS, exp(-forecast.doubt(move)) / total - (move == example.answer() ? 1 : 0));
    }
    positionErrors.data()[NOTHING_WINS] = exp(-forecast.doubtOfLoss()) / total - (lost ? 1 : 0);
    for (int node = 0; node < example.inZone().length; node++) {
      float chance = 1 / (1 + exp(-forecast.nodes().get(node, IN_ZONE)));
      nodeErrors.data()[nodeErrors.index(node, IN_ZONE)] =
          ZONE * (chance - (example.inZone()[node] ? 1 : 0));
    }
    if (lost) {
      teachLoss(forecast, example.work());
    } else {
      teachWin(forecast, example);
    }
    return lost ? forecast.doubtOfLoss() : forecast.doubt(example.answer());
  }

  /**
   * Works out the errors against a better tower's forecast, which is steadier than one proof.
   * Returns the cross-entropy between the two, in nats.
   */
  float imitate(Forecast forecast, Forecast model, PositionGraph graph) {
    startOn(graph);
    float total = allChances(forecast);
    float modelsTotal = allChances(model);
    float resistance = allResistance(forecast);
    float modelsResistance = allResistance(model);
    float loss = exp(-model.doubtOfLoss()) / modelsTotal;
    float surprise = loss * forecast.doubtOfLoss();
    for (int move = 0; move <= moves; move++) {
      float chance = exp(-model.doubt(move)) / modelsTotal;
      float share = exp(model.ofMove(move, RESISTS)) / modelsResistance;
      float miss = forecast.ofMove(move, EXTRA_WORK) - model.ofMove(move, EXTRA_WORK);
      add(move, WINS, exp(-forecast.doubt(move)) / total - chance);
      add(
          move,
          RESISTS,
          RESISTANCE * loss * (exp(forecast.ofMove(move, RESISTS)) / resistance - share));
      add(move, EXTRA_WORK, WORK_OF_MOVE * chance * bounded(miss));
      surprise += chance * forecast.doubt(move);
    }
    float[] errors = positionErrors.data();
    errors[NOTHING_WINS] = exp(-forecast.doubtOfLoss()) / total - loss;
    errors[WORK_TO_WIN] =
        WORK
            * (1 - loss)
            * bounded(forecast.ofPosition(WORK_TO_WIN) - model.ofPosition(WORK_TO_WIN));
    errors[WORK_TO_LOSE] =
        WORK * loss * bounded(forecast.ofPosition(WORK_TO_LOSE) - model.ofPosition(WORK_TO_LOSE));
    return surprise;
  }

  private void startOn(PositionGraph graph) {
    moves = graph.moves();
    Arrays.fill(nodeErrors.data(), 0, graph.nodes() * Forecast.COLUMNS, 0);
    Arrays.fill(positionErrors.data(), 0);
  }

  /** Only roughly 1. Errors that do not sum to zero would make all scores drift without end. */
  private float allChances(Forecast forecast) {
    float total = exp(-forecast.doubtOfLoss());
    for (int move = 0; move <= moves; move++) {
      total += exp(-forecast.doubt(move));
    }
    return total;
  }

  private float allResistance(Forecast forecast) {
    float total = 0;
    for (int move = 0; move <= moves; move++) {
      total += exp(forecast.ofMove(move, RESISTS));
    }
    return total;
  }

  /** Teaches the outputs for a guess, which are added to those for a proof. */
  private float teachSparred(Forecast forecast, Example example) {
    float chance = forecast.prospects(1, liking);
    float miss = chance - example.chance();
    float standings = 0;
    float anyWins = Float.MIN_NORMAL;
    for (int move = 0; move <= moves; move++) {
      standings += example.work()[move];
      anyWins += exp(-forecast.doubt(move));
    }
    float surprise = 0;
    for (int move = 0; move <= moves; move++) {
      float share = example.work()[move] / standings;
      add(move, DESERVES, liking[move] - share);
      add(move, WINS, liking[move] - share + miss * exp(-forecast.doubt(move)) / anyWins);
      surprise -= share * log(liking[move] + Float.MIN_NORMAL);
    }
    positionErrors.data()[PROMISES] = miss;
    positionErrors.data()[NOTHING_WINS] = -miss;
    return surprise;
  }

  /** Teaches what the search has found so far, and that the position takes more work yet. */
  private float teachOpen(Forecast forecast, Example example) {
    float win = example.chance();
    float ofLoss = exp(-forecast.doubtOfLoss());
    float ofWin = 0;
    for (int move = 0; move <= moves; move++) {
      ofWin += exp(-forecast.doubt(move));
    }
    float total = ofWin + ofLoss;
    float surprise = (1 - win) * forecast.doubtOfLoss();
    for (int move = 0; move <= moves; move++) {
      float chance = exp(-forecast.doubt(move));
      float share =
          example.answer() == Example.UNSEEN ? chance / ofWin : move == example.answer() ? 1 : 0;
      add(move, WINS, chance / total - win * share);
      surprise += win * share * forecast.doubt(move);
    }
    float least = log(STILL_TO_COME * example.work()[0]);
    float[] errors = positionErrors.data();
    errors[NOTHING_WINS] = ofLoss / total - (1 - win);
    errors[WORK_TO_WIN] =
        WORK * win * bounded(Math.min(0, forecast.ofPosition(WORK_TO_WIN) - least));
    errors[WORK_TO_LOSE] =
        WORK * (1 - win) * bounded(Math.min(0, forecast.ofPosition(WORK_TO_LOSE) - least));
    return surprise;
  }

  private void teachLoss(Forecast forecast, float[] work) {
    float all = 0;
    float total = allResistance(forecast);
    for (int move = 0; move <= moves; move++) {
      all += work[move];
    }
    for (int move = 0; move <= moves; move++) {
      add(
          move,
          RESISTS,
          RESISTANCE * (exp(forecast.ofMove(move, RESISTS)) / total - work[move] / all));
    }
    positionErrors.data()[WORK_TO_LOSE] =
        WORK * bounded(forecast.ofPosition(WORK_TO_LOSE) - log(1 + all));
  }

  /** The moves that were tried in vain do not count against the one that won. */
  private void teachWin(Forecast forecast, Example example) {
    int answer = example.answer();
    float miss = forecast.ofPosition(WORK_TO_WIN) - log(1 + Math.max(1, example.work()[answer]));
    positionErrors.data()[WORK_TO_WIN] = WORK * bounded(miss);
    add(answer, EXTRA_WORK, WORK_OF_MOVE * bounded(forecast.ofMove(answer, EXTRA_WORK) + miss));
    int zone = 0;
    for (int move = 0; move < moves; move++) {
      zone += example.inZone().length == 0 || example.inZone()[move] ? 1 : 0;
    }
    float zoneMiss = bounded(forecast.ofPosition(ZONE_SIZE) - zone / ZONE_UNIT);
    positionErrors.data()[ZONE_SIZE] = ZONE_COUNT * zoneMiss;
    favour(
        forecast, answer, Math.max(-MOST_BLAME, SAVING * bounded(miss + ZONE_SAVING * zoneMiss)));
  }

  /** Shifts the choice among the moves towards one, and leaves the chance of a loss as it is. */
  private void favour(Forecast forecast, int answer, float amount) {
    float total = 0;
    for (int move = 0; move <= moves; move++) {
      total += exp(-forecast.doubt(move));
    }
    for (int move = 0; move <= moves; move++) {
      add(move, WINS, amount * (exp(-forecast.doubt(move)) / total - (move == answer ? 1 : 0)));
    }
  }

  private void add(int move, int output, float error) {
    if (move == moves) {
      positionErrors.data()[output] += error;
    } else {
      nodeErrors.data()[nodeErrors.index(move, output)] += error;
    }
  }

  private static float bounded(float miss) {
    return Math.max(-MOST_MISS, Math.min(MOST_MISS, miss));
  }
}
