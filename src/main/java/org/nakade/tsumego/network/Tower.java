package org.nakade.tsumego.network;

import java.util.ArrayList;
import java.util.List;

/**
 * The weights that judge positions for one side to move, all in one array.
 *
 * <pre>
 * node:    its rows of the table ─ sum ─► channels
 * layer:   a node's channels, the sum of its neighbours', and the sum of all ─► new channels
 * ends:    each node's channels ─► its outputs;  the sum of all ─► summary ─► the position's
 * </pre>
 */
public final class Tower {
  private final Size size;
  private final float[] weights;
  private final Matrix table;
  private final List<Layer> layers = new ArrayList<>();
  private final Step nodeOutputs;
  private final Step summary;
  private final Step positionOutputs;
  private int used;

  /** How many channels each node has, and how many layers they pass through. */
  public record Size(int channels, int layers) {
    public static final int CHANNEL_STEP = Arithmetic.BLOCK;
    public static final int MOST_CHANNELS = 256;
    public static final int MOST_LAYERS = 16;

    public boolean isPossible() {
      return channels > 0
          && channels <= MOST_CHANNELS
          && channels % CHANNEL_STEP == 0
          && layers > 0
          && layers <= MOST_LAYERS;
    }

    public boolean holds(Size other) {
      return channels >= other.channels && layers >= other.layers;
    }

    @Override
    public String toString() {
      return channels + "x" + layers;
    }

    public int weights() {
      int outputs = 2 * Forecast.COLUMNS * (channels + 1);
      int layer = channels * (3 * channels + 1);
      return PositionGraph.TABLE_ROWS * channels
          + layers * layer
          + channels * (channels + 1)
          + outputs;
    }
  }

  /** Inputs times the weights, plus the bias. */
  public record Step(Matrix weights, Matrix bias) {}

  /**
   * One layer.
   *
   * @param context makes a bias for all nodes from their sum
   * @param mix takes a node's own channels, and after them its neighbours'
   */
  public record Layer(Step context, Matrix mix) {}

  /** All weights are zero. */
  public Tower(Size size) {
    this.size = size;
    weights = new float[size.weights()];
    int channels = size.channels();
    table = take(PositionGraph.TABLE_ROWS, channels);
    for (int layer = 0; layer < size.layers(); layer++) {
      layers.add(new Layer(step(channels), take(2 * channels, channels)));
    }
    nodeOutputs = step(Forecast.COLUMNS);
    summary = step(channels);
    positionOutputs = step(Forecast.COLUMNS);
  }

  public Size size() {
    return size;
  }

  /** The array itself, which only a learner may change. */
  public float[] weights() {
    return weights;
  }

  public Matrix table() {
    return table;
  }

  public Layer layer(int number) {
    return layers.get(number);
  }

  /** Those that lead from channels to channels. */
  public List<Matrix> innerMatrices() {
    List<Matrix> matrices = new ArrayList<>(List.of(summary.weights()));
    layers.forEach(layer -> matrices.addAll(List.of(layer.context().weights(), layer.mix())));
    return matrices;
  }

  public Step nodeOutputs() {
    return nodeOutputs;
  }

  public Step summary() {
    return summary;
  }

  public Step positionOutputs() {
    return positionOutputs;
  }

  private Step step(int outputs) {
    return new Step(take(size.channels(), outputs), take(1, outputs).repeated());
  }

  private Matrix take(int rows, int columns) {
    Matrix matrix = Matrix.in(weights, used, rows, columns);
    used += rows * columns;
    return matrix;
  }
}
