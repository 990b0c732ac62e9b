package org.nakade.tsumego.network;

import static org.nakade.tsumego.network.Arithmetic.NO_FLOOR;

import java.util.Arrays;

/** Runs positions through a tower, and keeps each layer's values for a learner. One to a thread. */
public final class TowerPass {
  public static final int MOST_ROWS = PositionGraph.MOST_NODES + Arithmetic.SPARE_ROWS;

  /** The weight of each node in the sum of all. */
  private static final float POOLED = 1f / 16;

  /** More nodes than these share their weight, or each layer would blow the sum up further. */
  private static final int MOST_POOLED = 64;

  private final Tower tower;
  private final int channels;
  private final int layers;

  /** What enters each layer, and what leaves the last: own channels, then the neighbours'. */
  private final Matrix[] inputs;

  private final Matrix[] own;
  private final Matrix[] neighbours;
  private final Matrix[] pools;
  private final Matrix zeros;
  private final Matrix pooling = Matrix.filled(MOST_ROWS, POOLED);
  private final Matrix context;
  private final Matrix summary;
  private final Forecast forecast = new Forecast();

  public TowerPass(Tower tower) {
    this.tower = tower;
    channels = tower.size().channels();
    layers = tower.size().layers();
    inputs = new Matrix[layers + 1];
    own = new Matrix[layers + 1];
    neighbours = new Matrix[layers + 1];
    pools = new Matrix[layers + 1];
    for (int layer = 0; layer <= layers; layer++) {
      inputs[layer] = Matrix.of(MOST_ROWS, 2 * channels);
      own[layer] = inputs[layer].half(0);
      neighbours[layer] = inputs[layer].half(1);
      pools[layer] = Matrix.of(1, channels);
    }
    zeros = Matrix.of(1, channels);
    context = Matrix.of(1, channels).repeated();
    summary = Matrix.of(1, channels);
  }

  /** The next call uses the forecast again. */
  public Forecast run(PositionGraph graph, Arithmetic math) {
    int nodes = graph.nodes();
    if (poolWeight(nodes) != pooling.get(0, 0)) {
      Arrays.fill(pooling.data(), poolWeight(nodes));
    }
    math.sum(graph.lists(), 0, nodes, tower.table(), 0, own[0]);
    for (int at = 0; at < layers; at++) {
      Tower.Layer layer = tower.layer(at);
      math.sum(graph.lists(), graph.linksAt(), nodes, own[at], NO_FLOOR, neighbours[at]);
      math.product(zeros, pooling, own[at], 1, nodes, NO_FLOOR, pools[at]);
      apply(layer.context(), pools[at], 1, NO_FLOOR, context, math);
      math.product(context, inputs[at], layer.mix(), nodes, 2 * channels, 0, own[at + 1]);
    }
    apply(tower.nodeOutputs(), own[layers], nodes, NO_FLOOR, forecast.nodes(), math);
    math.product(zeros, pooling, own[layers], 1, nodes, NO_FLOOR, pools[layers]);
    apply(tower.summary(), pools[layers], 1, 0, summary, math);
    apply(tower.positionOutputs(), summary, 1, NO_FLOOR, forecast.position(), math);
    forecast.weigh(
        graph.moves(), nodes * channels * (2 * channels * layers + PositionGraph.ROWS_PER_POINT));
    return forecast;
  }

  /** What each node counts for in the sum of so many. */
  public static float poolWeight(int nodes) {
    return nodes <= MOST_POOLED ? POOLED : POOLED * MOST_POOLED / nodes;
  }

  /** What entered a layer: each node's own channels, then its neighbours'. */
  public Matrix input(int layer) {
    return inputs[layer];
  }

  public Matrix pool(int layer) {
    return pools[layer];
  }

  public Matrix summary() {
    return summary;
  }

  private void apply(
      Tower.Step step, Matrix in, int rows, float floor, Matrix out, Arithmetic math) {
    math.product(step.bias(), in, step.weights(), rows, channels, floor, out);
  }
}
