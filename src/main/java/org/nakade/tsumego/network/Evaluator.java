package org.nakade.tsumego.network;

import static org.nakade.tsumego.network.Shape.CHANNELS;
import static org.nakade.tsumego.network.Shape.FRACTION_BITS;
import static org.nakade.tsumego.network.Shape.UNITS;
import static org.nakade.tsumego.network.Weights.EVERY_LANE;

import java.util.Arrays;

/** Runs a network in whole numbers, so that every machine gets the same. One to a thread. */
public final class Evaluator {
  private static final int ONE = 1 << FRACTION_BITS;
  private static final long SIGNS = 0x8000 * EVERY_LANE;

  /** Added to each lane, this makes its top bit say that the true sum is not negative. */
  private static final int TO_SIGN =
      0x8000 - Shape.DIRECTIONS * Shape.PATTERNS_PER_DIRECTION * Shape.WEIGHT_LIMIT;

  private final Network network;
  private final int[] channels = new int[Long.SIZE * CHANNELS];
  private final int[] pool = new int[CHANNELS];
  private final int[] summary = new int[UNITS + 1];
  private final int[] context = new int[UNITS];
  private final int[] heads = new int[UNITS];
  private final int[] units = new int[UNITS];

  public Evaluator(Network network) {
    this.network = network;
    summary[UNITS] = ONE;
  }

  /** Writes each move's score, and after those the heads, in the parts that {@link Shape} names. */
  public void evaluate(boolean defenderMoves, short[] input, int moves, int[] out) {
    Weights weights = network.side(defenderMoves);
    short[] plain = weights.plain;
    Arrays.fill(pool, 0);
    for (int move = 0; move < moves; move++) {
      addChannels(weights, input, Shape.POSITION_FACTS + move * Shape.INPUTS_PER_MOVE, move);
    }
    multiply(pool, 0, CHANNELS, weights, Shape.SUMMARY_LAYER, summary);
    int first = Shape.POSITION_FACT_TABLE + input[0] * UNITS;
    int second = Shape.POSITION_FACT_TABLE + input[1] * UNITS;
    for (int i = 0; i < UNITS; i++) {
      summary[i] = relu(summary[i] / Shape.POOL_DIVISOR + plain[first + i] + plain[second + i]);
    }
    multiply(summary, 0, UNITS + 1, weights, Shape.CONTEXT_LAYER, context);
    multiply(summary, 0, UNITS + 1, weights, Shape.HEAD_LAYER, heads);
    for (int move = 0; move < moves; move++) {
      multiply(channels, move * CHANNELS, CHANNELS, weights, Shape.UNIT_LAYER, units);
      int score = 0;
      for (int i = 0; i < UNITS; i++) {
        score += relu(units[i] + context[i]) * plain[Shape.SCORE_LAYER + i];
      }
      out[move] = score >> FRACTION_BITS;
    }
    System.arraycopy(heads, 0, out, moves, Shape.HEADS);
  }

  private void addChannels(Weights weights, short[] input, int at, int move) {
    long[] rows = weights.patterns;
    short[] plain = weights.plain;
    int north0 = input[at] * CHANNELS;
    int north1 = input[at + 1] * CHANNELS;
    int north2 = input[at + 2] * CHANNELS;
    int east0 = input[at + 3] * CHANNELS;
    int east1 = input[at + 4] * CHANNELS;
    int east2 = input[at + 5] * CHANNELS;
    int south0 = input[at + 6] * CHANNELS;
    int south1 = input[at + 7] * CHANNELS;
    int south2 = input[at + 8] * CHANNELS;
    int west0 = input[at + 9] * CHANNELS;
    int west1 = input[at + 10] * CHANNELS;
    int west2 = input[at + 11] * CHANNELS;
    int fact0 = Shape.MOVE_FACT_TABLE + input[at + 12] * CHANNELS;
    int fact1 = Shape.MOVE_FACT_TABLE + input[at + 13] * CHANNELS;
    int fact2 = Shape.MOVE_FACT_TABLE + input[at + 14] * CHANNELS;
    for (int c = 0; c < CHANNELS; c++) {
      long lanes =
          rows[north0 + c]
              + rows[north1 + c]
              + rows[north2 + c]
              + Long.rotateLeft(rows[east0 + c] + rows[east1 + c] + rows[east2 + c], 16)
              + Long.rotateLeft(rows[south0 + c] + rows[south1 + c] + rows[south2 + c], 32)
              + Long.rotateLeft(rows[west0 + c] + rows[west1 + c] + rows[west2 + c], 48)
              + (TO_SIGN + plain[fact0 + c] + plain[fact1 + c] + plain[fact2 + c]) * EVERY_LANE;
      long signs = lanes & SIGNS;
      int channel = (int) ((lanes & (signs - (signs >>> 15))) * EVERY_LANE >>> 48);
      channels[move * CHANNELS + c] = channel;
      pool[c] += channel;
    }
  }

  /** Multiplies {@code count} inputs by the layer that starts at {@code layer}. */
  private static void multiply(int[] in, int from, int count, Weights all, int layer, int[] out) {
    long[] weights = all.layers;
    long sum0 = 0;
    long sum1 = 0;
    long sum2 = 0;
    long sum3 = 0;
    long sum4 = 0;
    long sum5 = 0;
    long sum6 = 0;
    long sum7 = 0;
    int first = (layer - Shape.SUMMARY_LAYER) / 2;
    for (int i = 0; i < count; i++) {
      long value = in[from + i];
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

  private static int relu(int value) {
    return value & ~(value >> 31);
  }
}
