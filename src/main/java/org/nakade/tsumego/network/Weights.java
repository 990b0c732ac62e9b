package org.nakade.tsumego.network;

import static org.nakade.tsumego.network.Shape.CHANNELS;
import static org.nakade.tsumego.network.Shape.DIRECTIONS;
import static org.nakade.tsumego.network.Shape.WEIGHT_LIMIT;

/** One side's weights, packed so that one operation on a word does the work of several. */
final class Weights {
  static final long EVERY_LANE = 0x0001_0001_0001_0001L;

  final short[] plain;

  /** Four 16-bit lanes to a channel, each raised by the weight limit so that none borrows. */
  final long[] patterns = new long[Shape.PATTERN_ROWS * CHANNELS];

  /** From the summary layer on, two signed 32-bit lanes to a word. */
  final long[] layers = new long[(Shape.SCORE_LAYER - Shape.SUMMARY_LAYER) / 2];

  Weights(short[] plain) {
    this.plain = plain.clone();
    for (int row = 0; row < Shape.PATTERN_ROWS; row++) {
      for (int lane = 0; lane < DIRECTIONS; lane++) {
        int from = (row * DIRECTIONS + lane) * CHANNELS;
        for (int channel = 0; channel < CHANNELS; channel++) {
          long raised = plain[from + channel] + WEIGHT_LIMIT;
          patterns[row * CHANNELS + channel] |= raised << lane * Short.SIZE;
        }
      }
    }
    for (int i = 0; i < layers.length; i++) {
      int from = Shape.SUMMARY_LAYER + 2 * i;
      layers[i] = plain[from] + ((long) plain[from + 1] << Integer.SIZE);
    }
  }
}
