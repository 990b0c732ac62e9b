package org.nakade.tsumego.network;

import static org.nakade.tsumego.network.Shape.CHANNELS;
import static org.nakade.tsumego.network.Shape.DIRECTIONS;
import static org.nakade.tsumego.network.Shape.FRACTION_BITS;
import static org.nakade.tsumego.network.Shape.UNITS;
import static org.nakade.tsumego.network.Shape.WEIGHT_LIMIT;

/** One side's weights, packed so that one operation on a word does the work of several. */
final class Weights {
  private static final long EVERY_LANE = 0x0001_0001_0001_0001L;

  static final long SIGNS = EVERY_LANE << 15;

  /** Added to a lane of patterns, this makes its top bit say that the true sum is not negative. */
  private static final int TO_SIGN =
      0x8000 - DIRECTIONS * Shape.PATTERNS_PER_DIRECTION * WEIGHT_LIMIT;

  final short[] plain;

  /** Four 16-bit lanes to a channel, each raised by the weight limit so that none borrows. */
  private final long[] patterns = new long[Shape.PATTERN_ROWS * CHANNELS];

  /** From the summary layer on, two signed 32-bit lanes to a word. */
  private final long[] layers = new long[(Shape.SCORE_LAYER - Shape.SUMMARY_LAYER) / 2];

  /** The score layer in crossed pairs, so that a product's top half is the sum of two terms. */
  final long[] scoring = new long[UNITS / 2];

  Weights(short[] plain) {
    this.plain = plain.clone();
    for (int row = 0; row < Shape.PATTERN_ROWS; row++) {
      for (int lane = 0; lane < DIRECTIONS; lane++) {
        int from = (row * DIRECTIONS + lane) * CHANNELS;
        for (int channel = 0; channel < CHANNELS; channel++) {
          long raised = (long) plain[from + channel] + WEIGHT_LIMIT;
          patterns[row * CHANNELS + channel] |= raised << lane * Short.SIZE;
        }
      }
    }
    for (int i = 0; i < layers.length; i++) {
      int from = Shape.SUMMARY_LAYER + 2 * i;
      layers[i] = plain[from] + ((long) plain[from + 1] << Integer.SIZE);
    }
    for (int i = 0; i < scoring.length; i++) {
      int from = Shape.SCORE_LAYER + i / 2 * 4 + i % 2;
      scoring[i] = plain[from + 2] + ((long) plain[from] << Integer.SIZE);
    }
  }

  /** Of four lanes raised by their top bit, keeps those that are not negative. */
  static long relu(long lanes) {
    long signs = lanes & SIGNS;
    return lanes & (signs - (signs >>> 15));
  }

  /** The channels of a move. */
  void channels(short[] input, int[] out) {
    long[] rows = patterns;
    int north0 = input[0] * CHANNELS;
    int north1 = input[1] * CHANNELS;
    int north2 = input[2] * CHANNELS;
    int east0 = input[3] * CHANNELS;
    int east1 = input[4] * CHANNELS;
    int east2 = input[5] * CHANNELS;
    int south0 = input[6] * CHANNELS;
    int south1 = input[7] * CHANNELS;
    int south2 = input[8] * CHANNELS;
    int west0 = input[9] * CHANNELS;
    int west1 = input[10] * CHANNELS;
    int west2 = input[11] * CHANNELS;
    int fact0 = Shape.MOVE_FACT_TABLE + input[12] * CHANNELS;
    int fact1 = Shape.MOVE_FACT_TABLE + input[13] * CHANNELS;
    int fact2 = Shape.MOVE_FACT_TABLE + input[14] * CHANNELS;
    for (int c = 0; c < CHANNELS; c++) {
      long lanes =
          rows[north0 + c]
              + rows[north1 + c]
              + rows[north2 + c]
              + Long.rotateLeft(rows[east0 + c] + rows[east1 + c] + rows[east2 + c], 16)
              + Long.rotateLeft(rows[south0 + c] + rows[south1 + c] + rows[south2 + c], 32)
              + Long.rotateLeft(rows[west0 + c] + rows[west1 + c] + rows[west2 + c], 48)
              + (TO_SIGN + plain[fact0 + c] + plain[fact1 + c] + plain[fact2 + c]) * EVERY_LANE;
      out[c] = (int) (relu(lanes) * EVERY_LANE >>> 48);
    }
  }

  /** Multiplies the inputs by the layer that starts at {@code layer}. */
  void multiply(int[] in, int layer, int[] out) {
    long[] weights = layers;
    long sum0 = 0;
    long sum1 = 0;
    long sum2 = 0;
    long sum3 = 0;
    long sum4 = 0;
    long sum5 = 0;
    long sum6 = 0;
    long sum7 = 0;
    int first = (layer - Shape.SUMMARY_LAYER) / 2;
    for (int i = 0; i < in.length; i++) {
      long value = in[i];
      int at = first + i * (UNITS / 2);
      sum0 += value * weights[at];
      sum1 += value * weights[at + 1];
      sum2 += value * weights[at + 2];
      sum3 += value * weights[at + 3];
      sum4 += value * weights[at + 4];
      sum5 += value * weights[at + 5];
      sum6 += value * weights[at + 6];
      sum7 += value * weights[at + 7];
    }
    unpack(sum0, out, 0);
    unpack(sum1, out, 2);
    unpack(sum2, out, 4);
    unpack(sum3, out, 6);
    unpack(sum4, out, 8);
    unpack(sum5, out, 10);
    unpack(sum6, out, 12);
    unpack(sum7, out, 14);
  }

  private static void unpack(long lanes, int[] out, int at) {
    out[at] = (int) lanes >> FRACTION_BITS;
    out[at + 1] = (int) (lanes >> Integer.SIZE + FRACTION_BITS);
  }
}
