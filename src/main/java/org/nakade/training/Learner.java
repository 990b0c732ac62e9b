package org.nakade.training;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nakade.tsumego.network.Arithmetic;
import org.nakade.tsumego.network.Example;
import org.nakade.tsumego.network.Forecast;
import org.nakade.tsumego.network.Matrix;
import org.nakade.tsumego.network.Processor;
import org.nakade.tsumego.network.Tower;
import org.nakade.tsumego.network.TowerPass;

/** Improves one tower by gradient descent: the inner matrices by Muon, and the rest by Adam. */
final class Learner {
  private static final int BATCH = 256;
  private static final float MOMENTUM = 0.9f;
  private static final float SIZE_MEMORY = 0.995f;

  /** The tower that is handed out is a mean over about this many steps, which is steadier. */
  private static final int STEPS_IN_MEAN = 3000;

  /** Keeps the steps of rows that are seldom met from growing huge. */
  private static final float LEAST_SIZE = 1e-3f;

  /** Keeps the numbers that fade away from those tiny ones that processors are slow with. */
  private static final float TRACE = 1e-12f;

  /** How far an inner weight moves, beside one that Adam moves at full speed. */
  private static final float INNER_PACE = 0.2f;

  /** The share by which inner weights shrink for each whole step, so that they stay small. */
  private static final float FADING = 0.02f;

  private final Tower tower;
  private final TowerPass pass;
  private final Gradient gradient;
  private final Lesson lesson = new Lesson();
  private final float[] mean;
  private final float[] direction;
  private final float[] sizes;
  private final float[] change;
  private final Orthogonaliser orthogonaliser;
  private long steps;
  private int inBatch;

  /** Goes on from a copy of these weights. */
  Learner(Tower start) {
    tower = copy(start.size(), start.weights());
    pass = new TowerPass(tower);
    gradient = new Gradient(tower);
    mean = start.weights().clone();
    direction = new float[mean.length];
    sizes = new float[mean.length];
    change = new float[mean.length];
    orthogonaliser = new Orthogonaliser(start.size().channels());
  }

  Tower tower() {
    return copy(tower.size(), mean);
  }

  /**
   * Learns the example's answer, or what a model makes of its position. Returns how surprising that
   * was, in nats.
   */
  float learn(Example example, @Nullable TowerPass model, float step) {
    Arithmetic math = Processor.fastest();
    Forecast forecast = pass.run(example.graph(), math);
    float surprise =
        model == null
            ? lesson.compare(forecast, example)
            : lesson.imitate(forecast, model.run(example.graph(), math), example.graph());
    gradient.add(pass, example.graph(), lesson, math);
    if (++inBatch == BATCH) {
      finishBatch(step);
    }
    return surprise;
  }

  void finishBatch(float fullStep) {
    float[] sums = gradient.sums();
    float[] weights = tower.weights();
    steps++;
    // At first the sizes are underrated, which would make the steps too long.
    float step = fullStep * (float) Math.sqrt(1 - StrictMath.pow(SIZE_MEMORY, (double) steps));
    float share = Math.max(1f / STEPS_IN_MEAN, Math.min(1, 8f / steps));
    for (int i = 0; i < weights.length; i++) {
      direction[i] = MOMENTUM * direction[i] + (1 - MOMENTUM) * sums[i] + TRACE;
    }
    for (int i = 0; i < weights.length; i++) {
      sizes[i] = SIZE_MEMORY * sizes[i] + (1 - SIZE_MEMORY) * sums[i] * sums[i] + TRACE;
    }
    for (int i = 0; i < weights.length; i++) {
      change[i] = step * direction[i] / (float) Math.sqrt(sizes[i] + LEAST_SIZE);
    }
    tower.innerMatrices().forEach(matrix -> planInnerChange(matrix, step));
    for (int i = 0; i < weights.length; i++) {
      weights[i] -= change[i];
    }
    for (int i = 0; i < weights.length; i++) {
      mean[i] += share * (weights[i] - mean[i]);
    }
    gradient.restart();
    inBatch = 0;
  }

  private void planInnerChange(Matrix matrix, float step) {
    float[] sums = gradient.sums();
    int end = matrix.index(matrix.rows(), 0);
    for (int i = matrix.start(); i < end; i++) {
      change[i] = MOMENTUM * direction[i] + (1 - MOMENTUM) * sums[i];
    }
    orthogonaliser.apply(change, matrix.start(), matrix.rows(), Processor.fastest());
    float length = INNER_PACE * (float) Math.sqrt(matrix.rows());
    for (int i = matrix.start(); i < end; i++) {
      change[i] = step * (length * change[i] + FADING * matrix.data()[i]);
    }
  }

  /** Between batches, this is all that it needs to go on. */
  void save(DataOutput out) throws IOException {
    out.writeLong(steps);
    for (float[] numbers : List.of(tower.weights(), mean, direction, sizes)) {
      for (float number : numbers) {
        out.writeFloat(number);
      }
    }
  }

  void restore(DataInput in) throws IOException {
    steps = in.readLong();
    for (float[] numbers : List.of(tower.weights(), mean, direction, sizes)) {
      for (int i = 0; i < numbers.length; i++) {
        numbers[i] = in.readFloat();
      }
    }
    gradient.restart();
  }

  private static Tower copy(Tower.Size size, float[] weights) {
    Tower copy = new Tower(size);
    System.arraycopy(weights, 0, copy.weights(), 0, weights.length);
    return copy;
  }
}
