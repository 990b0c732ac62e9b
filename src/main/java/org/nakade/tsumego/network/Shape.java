package org.nakade.tsumego.network;

/**
 * The sizes of the network. Each side has one of its own.
 *
 * <pre>
 * move:      patterns in four directions + facts ─ sum, relu ─► channels
 * position:  channels of all moves + facts ─ relu ─► summary ─► context, and the heads
 * move:      channels + context ─ relu ─► units ─► score
 * </pre>
 *
 * A pattern row has four lanes to a channel, one for each way the move could face. The same row
 * serves all four directions with its lanes turned, so rotating the board changes nothing.
 */
public final class Shape {
  public static final int CHANNELS = 32;
  public static final int UNITS = 16;
  public static final int DIRECTIONS = 4;
  public static final int PATTERNS_PER_DIRECTION = 3;
  public static final int PATTERN_ROWS = 3100;
  public static final int MOVE_FACTS = 3;
  public static final int MOVE_FACT_ROWS = 512;
  public static final int POSITION_FACTS = 2;
  public static final int POSITION_FACT_ROWS = 192;

  /** An input is the position's facts, then for each move its patterns by direction and facts. */
  public static final int INPUTS_PER_MOVE = DIRECTIONS * PATTERNS_PER_DIRECTION + MOVE_FACTS;

  /** The summary sees the sum of the moves' channels divided by this. */
  public static final int POOL_DIVISOR = 16;

  /** The heads: scores that compete with the moves', and the logarithms of two proof sizes. */
  public static final int PASS_WINS = 0;

  public static final int NOTHING_WINS = 1;
  public static final int WORK_TO_WIN = 2;
  public static final int WORK_TO_LOSE = 3;
  public static final int HEADS = 4;

  /** Where each table starts among one side's weights. A layer's last row is its bias. */
  public static final int PATTERN_TABLE = 0;

  public static final int MOVE_FACT_TABLE = PATTERN_ROWS * DIRECTIONS * CHANNELS;
  public static final int POSITION_FACT_TABLE = MOVE_FACT_TABLE + MOVE_FACT_ROWS * CHANNELS;
  public static final int SUMMARY_LAYER = POSITION_FACT_TABLE + POSITION_FACT_ROWS * UNITS;
  public static final int CONTEXT_LAYER = SUMMARY_LAYER + CHANNELS * UNITS;
  public static final int HEAD_LAYER = CONTEXT_LAYER + (UNITS + 1) * UNITS;
  public static final int UNIT_LAYER = HEAD_LAYER + (UNITS + 1) * UNITS;
  public static final int SCORE_LAYER = UNIT_LAYER + CHANNELS * UNITS;
  public static final int WEIGHTS = SCORE_LAYER + UNITS;

  /** Weights and activations are whole multiples of one part in two to this power. */
  public static final int FRACTION_BITS = 8;

  /** No weight is larger than this many such parts, so that no lane overflows. */
  public static final int WEIGHT_LIMIT = 1023;

  private Shape() {}
}
