package org.nakade.training;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.nakade.tsumego.network.Forecast;
import org.nakade.tsumego.network.Matrix;
import org.nakade.tsumego.network.Tower;

/** Makes the towers that learning starts from. */
final class Seedlings {
  private Seedlings() {}

  /** Small random weights, with layers that at first pass each node's channels on. */
  static Tower untaught(Tower.Size size, RandomGenerator random) {
    Tower tower = new Tower(size);
    float[] weights = tower.weights();
    float spread = (float) (0.3 / Math.sqrt(size.channels()));
    for (int i = 0; i < weights.length; i++) {
      weights[i] = random.nextFloat(-spread, spread);
    }
    for (int channel = 0; channel < size.channels(); channel++) {
      for (int layer = 0; layer < size.layers(); layer++) {
        Matrix mix = tower.layer(layer).mix();
        weights[mix.index(channel, channel)] += 1;
      }
      weights[tower.summary().weights().index(channel, channel)] += 1;
    }
    return tower;
  }

  /** A tower at least as large that gives the same forecasts, and has room to learn more. */
  static Tower grown(Tower small, Tower.Size size, RandomGenerator random) {
    Tower large = untaught(size, random);
    int old = small.size().channels();
    copy(small.table(), 0, large.table(), 0, small.table().rows());
    for (int at = 0; at < size.layers(); at++) {
      Tower.Layer layer = large.layer(at);
      boolean isNew = at >= small.size().layers();
      inherit(isNew ? null : small.layer(at).context(), layer.context(), old);
      clear(layer.mix(), old);
      if (isNew) {
        for (int channel = 0; channel < old; channel++) {
          large.weights()[layer.mix().index(channel, channel)] = 1;
        }
      } else {
        copy(small.layer(at).mix(), 0, layer.mix(), 0, old);
        copy(small.layer(at).mix(), old, layer.mix(), size.channels(), old);
      }
    }
    inherit(small.nodeOutputs(), large.nodeOutputs(), Forecast.COLUMNS);
    inherit(small.summary(), large.summary(), old);
    inherit(small.positionOutputs(), large.positionOutputs(), Forecast.COLUMNS);
    return large;
  }

  /** The first so many outputs of a step come from the old step alone, or are zero without one. */
  private static void inherit(Tower.@Nullable Step from, Tower.Step to, int outputs) {
    clear(to.weights(), outputs);
    clear(to.bias(), outputs);
    if (from != null) {
      copy(from.weights(), 0, to.weights(), 0, from.weights().rows());
      copy(from.bias(), 0, to.bias(), 0, 1);
    }
  }

  private static void clear(Matrix matrix, int columns) {
    for (int row = 0; row < matrix.rows(); row++) {
      Arrays.fill(matrix.data(), matrix.index(row, 0), matrix.index(row, columns), 0);
    }
  }

  private static void copy(Matrix from, int fromRow, Matrix to, int toRow, int rows) {
    for (int row = 0; row < rows; row++) {
      System.arraycopy(
          from.data(),
          from.index(fromRow + row, 0),
          to.data(),
          to.index(toRow + row, 0),
          from.columns());
    }
  }
}
