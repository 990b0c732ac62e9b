package org.nakade.training;

import static org.nakade.tsumego.network.Arithmetic.NO_FLOOR;
import static org.nakade.tsumego.network.TowerPass.MOST_ROWS;

import java.util.Arrays;
import org.nakade.tsumego.network.Arithmetic;
import org.nakade.tsumego.network.Forecast;
import org.nakade.tsumego.network.Matrix;
import org.nakade.tsumego.network.PositionGraph;
import org.nakade.tsumego.network.Tower;
import org.nakade.tsumego.network.TowerPass;

/** Carries the errors of a tower's outputs back, and sums up each weight's part in them. */
final class Gradient {
  private static final Matrix ONES = Matrix.filled(MOST_ROWS, 1);

  private final Tower tower;
  private final Tower sums;
  private final int channels;
  private final int layers;

  // The tower's matrices with rows and columns exchanged.
  private final Matrix[] contextsBack;
  private final Matrix[] mixesBack;
  private final Matrix nodeOutputsBack;
  private final Matrix summaryBack;
  private final Matrix positionOutputsBack;

  private final Matrix zeros;
  private final Matrix errors;
  private final Matrix inputErrors;
  private final Matrix rowErrors;
  private final Matrix poolErrors;
  private final float[] room;

  Gradient(Tower tower) {
    this.tower = tower;
    sums = new Tower(tower.size());
    channels = tower.size().channels();
    layers = tower.size().layers();
    contextsBack = new Matrix[layers];
    mixesBack = new Matrix[layers];
    Arrays.setAll(contextsBack, layer -> Matrix.of(channels, channels));
    Arrays.setAll(mixesBack, layer -> Matrix.of(channels, 2 * channels));
    nodeOutputsBack = Matrix.of(Forecast.COLUMNS, channels);
    summaryBack = Matrix.of(channels, channels);
    positionOutputsBack = Matrix.of(Forecast.COLUMNS, channels);
    zeros = Matrix.of(1, 2 * channels).repeated();
    errors = Matrix.of(MOST_ROWS, channels);
    inputErrors = Matrix.of(MOST_ROWS, 2 * channels);
    rowErrors = Matrix.of(1, channels);
    poolErrors = Matrix.of(1, channels).repeated();
    room = new float[2 * channels * MOST_ROWS];
    restart();
  }

  /** Laid out as the tower's weights. */
  float[] sums() {
    return sums.weights();
  }

  /** Starts from nothing, with the tower's present weights. */
  void restart() {
    Arrays.fill(sums.weights(), 0);
    for (int layer = 0; layer < layers; layer++) {
      turn(tower.layer(layer).context().weights(), contextsBack[layer]);
      turn(tower.layer(layer).mix(), mixesBack[layer]);
    }
    turn(tower.nodeOutputs().weights(), nodeOutputsBack);
    turn(tower.summary().weights(), summaryBack);
    turn(tower.positionOutputs().weights(), positionOutputsBack);
  }

  /** For the position that the pass has just run. */
  void add(TowerPass pass, PositionGraph graph, Lesson lesson, Arithmetic math) {
    int nodes = graph.nodes();
    addTo(sums.positionOutputs(), pass.summary(), lesson.positionErrors, 1, math);
    back(lesson.positionErrors, positionOutputsBack, 1, rowErrors, math);
    silence(rowErrors, pass.summary(), 1);
    addTo(sums.summary(), pass.pool(layers), rowErrors, 1, math);
    backThroughPool(summaryBack, nodes, math);
    addTo(sums.nodeOutputs(), pass.input(layers).half(0), lesson.nodeErrors, nodes, math);
    math.product(
        poolErrors, lesson.nodeErrors, nodeOutputsBack, nodes, Forecast.COLUMNS, NO_FLOOR, errors);
    silence(errors, pass.input(layers), nodes);
    for (int layer = layers - 1; layer >= 0; layer--) {
      addLayer(layer, pass, graph, math);
    }
    math.spread(graph.lists(), nodes, errors, sums.table());
  }

  private void addLayer(int layer, TowerPass pass, PositionGraph graph, Arithmetic math) {
    int nodes = graph.nodes();
    math.addCrossed(pass.input(layer), errors, nodes, sums.layer(layer).mix(), room);
    math.product(zeros, ONES, errors, 1, nodes, NO_FLOOR, rowErrors);
    addTo(sums.layer(layer).context(), pass.pool(layer), rowErrors, 1, math);
    backThroughPool(contextsBack[layer], nodes, math);
    back(errors, mixesBack[layer], nodes, inputErrors, math);
    // Each link runs both ways, so the same lists carry the errors back.
    math.sum(graph.lists(), graph.linksAt(), nodes, inputErrors.half(1), NO_FLOOR, errors);
    float[] to = errors.data();
    float[] own = inputErrors.data();
    float[] pooled = poolErrors.data();
    float[] values = pass.input(layer).data();
    for (int node = 0; node < nodes; node++) {
      for (int channel = 0, at = node * channels; channel < channels; channel++) {
        float error = to[at + channel] + own[2 * at + channel] + pooled[channel];
        to[at + channel] = ifActive(values[2 * at + channel], error);
      }
    }
  }

  private void addTo(Tower.Step step, Matrix in, Matrix outErrors, int rows, Arithmetic math) {
    math.addCrossed(in, outErrors, rows, step.weights(), room);
    math.product(step.bias(), ONES, outErrors, 1, rows, NO_FLOOR, step.bias());
  }

  private void back(Matrix outErrors, Matrix turned, int rows, Matrix inErrors, Arithmetic math) {
    math.product(zeros, outErrors, turned, rows, turned.rows(), NO_FLOOR, inErrors);
  }

  private void backThroughPool(Matrix turned, int nodes, Arithmetic math) {
    back(rowErrors, turned, 1, poolErrors, math);
    float weight = TowerPass.poolWeight(nodes);
    for (int channel = 0; channel < channels; channel++) {
      poolErrors.data()[channel] *= weight;
    }
  }

  /** A channel that was cut off at zero had no part in the error. */
  private void silence(Matrix inErrors, Matrix values, int rows) {
    for (int row = 0; row < rows; row++) {
      for (int channel = 0; channel < channels; channel++) {
        int at = row * channels + channel;
        inErrors.data()[at] = ifActive(values.get(row, channel), inErrors.data()[at]);
      }
    }
  }

  /** Without a branch, which would be guessed wrongly half the time. */
  private static float ifActive(float value, float error) {
    int mask = -(Float.floatToRawIntBits(value) & Integer.MAX_VALUE) >> 31;
    return Float.intBitsToFloat(Float.floatToRawIntBits(error) & mask);
  }

  private static void turn(Matrix from, Matrix to) {
    for (int row = 0; row < from.rows(); row++) {
      for (int column = 0; column < from.columns(); column++) {
        to.data()[column * to.rowStep() + row] = from.get(row, column);
      }
    }
  }
}
