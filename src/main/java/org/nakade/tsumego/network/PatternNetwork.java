package org.nakade.tsumego.network;

import static org.nakade.tsumego.network.Arithmetic.NO_FLOOR;
import static org.nakade.tsumego.network.PositionGraph.DIRECTIONS;
import static org.nakade.tsumego.network.PositionGraph.PATTERNS_PER_DIRECTION;
import static org.nakade.tsumego.network.PositionGraph.POINT_ROWS;
import static org.nakade.tsumego.network.PositionGraph.ROWS_PER_POINT;
import static org.nakade.tsumego.network.PositionGraph.TURN_ROWS;

import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;

/**
 * The network in a weights file of version 1. It looks at each move's surroundings alone.
 *
 * <pre>
 * move:      patterns in four directions + facts ─ sum ─► channels
 * position:  channels of all moves + facts ─► summary ─► context, and the position's outputs
 * move:      channels + context ─► units ─► score
 * </pre>
 *
 * A pattern's row has four lanes to a channel, one for each way that the move could face.
 */
final class PatternNetwork implements Network {
  static final int BYTES = 1_671_360;

  private static final Matrix POOLING = Matrix.filled(TowerPass.MOST_ROWS, 1f / 16);
  private static final int CHANNELS = 32;
  private static final int UNITS = 16;
  private static final float PARTS = 256;
  private static final int[] OUTPUTS = {
    Forecast.WINS, Forecast.NOTHING_WINS, Forecast.WORK_TO_WIN, Forecast.WORK_TO_LOSE
  };

  private final Side defender;
  private final Side attacker;

  /** One side's weights, in the order of the file. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Side(
      short[] rows,
      Matrix turnFacts,
      Matrix summary,
      Tower.Step context,
      Tower.Step outputs,
      Matrix units,
      Matrix score) {}

  PatternNetwork(byte[] file) {
    ShortBuffer parts = ByteBuffer.wrap(file).asShortBuffer();
    defender = side(parts);
    attacker = side(parts);
  }

  @Override
  public float knob(Knob knob) {
    return knob.standard();
  }

  @Override
  public Evaluator newEvaluator() {
    return new Pass();
  }

  private static Side side(ShortBuffer parts) {
    // Turning all of these into floats would slow the start.
    short[] rows = new short[(POINT_ROWS * DIRECTIONS + TURN_ROWS - POINT_ROWS) * CHANNELS];
    parts.get(rows);
    return new Side(
        rows,
        take(parts, PositionGraph.CHAIN_ROWS - TURN_ROWS, UNITS),
        take(parts, CHANNELS, UNITS),
        new Tower.Step(take(parts, UNITS, UNITS), take(parts, 1, UNITS)),
        new Tower.Step(take(parts, UNITS, UNITS), take(parts, 1, UNITS)),
        take(parts, CHANNELS, UNITS),
        take(parts, 1, UNITS));
  }

  private static Matrix take(ShortBuffer parts, int rows, int columns) {
    Matrix matrix = Matrix.of(rows, columns);
    for (int i = 0; i < matrix.data().length; i++) {
      matrix.data()[i] = parts.get() / PARTS;
    }
    return matrix;
  }

  private final class Pass implements Evaluator {
    private final Matrix channels = Matrix.of(TowerPass.MOST_ROWS, CHANNELS);
    private final Matrix units = Matrix.of(TowerPass.MOST_ROWS, UNITS);
    private final Matrix zeros = Matrix.of(1, CHANNELS);
    private final Matrix pool = Matrix.of(1, CHANNELS);
    private final Matrix summary = Matrix.of(1, UNITS);
    private final Matrix scratch = Matrix.of(1, UNITS).repeated();
    private final int[] lane = new int[CHANNELS];
    private final Forecast forecast = new Forecast();

    @Override
    public Forecast evaluate(PositionGraph graph) {
      Arithmetic math = Processor.fastest();
      Side side = graph.defenderMoves() ? defender : attacker;
      int moves = graph.moves();
      for (int move = 0; move < moves; move++) {
        findChannels(side, graph.lists(), move);
      }
      math.product(zeros, POOLING, channels, 1, moves, NO_FLOOR, pool);
      int facts = graph.linksAt() - 2;
      for (int unit = 0; unit < UNITS; unit++) {
        scratch.data()[unit] =
            side.turnFacts.get(graph.lists()[facts] - TURN_ROWS, unit)
                + side.turnFacts.get(graph.lists()[facts + 1] - TURN_ROWS, unit);
      }
      math.product(scratch, pool, side.summary, 1, CHANNELS, 0, summary);
      math.product(
          side.outputs.bias(), summary, side.outputs.weights(), 1, UNITS, NO_FLOOR, scratch);
      for (int i = 0; i < OUTPUTS.length; i++) {
        forecast.position().data()[OUTPUTS[i]] = scratch.data()[i];
      }
      math.product(
          side.context.bias(), summary, side.context.weights(), 1, UNITS, NO_FLOOR, scratch);
      math.product(scratch, channels, side.units, moves, CHANNELS, 0, units);
      for (int move = 0; move < moves; move++) {
        float score = 0;
        for (int unit = 0; unit < UNITS; unit++) {
          score += units.get(move, unit) * side.score.get(0, unit);
        }
        forecast.nodes().data()[forecast.nodes().index(move, Forecast.WINS)] = score;
      }
      forecast.weigh(moves, moves * CHANNELS * (DIRECTIONS * ROWS_PER_POINT + UNITS));
      return forecast;
    }

    private void findChannels(Side side, short[] lists, int move) {
      int at = move * (1 + lists[0]) + 1;
      int out = channels.index(move, 0);
      Arrays.fill(channels.data(), out, out + CHANNELS, 0);
      for (int facing = 0; facing < DIRECTIONS; facing++) {
        Arrays.fill(lane, 0);
        for (int i = 0; i < ROWS_PER_POINT; i++) {
          int row = lists[at + i];
          int turned = Math.floorMod(facing - i / PATTERNS_PER_DIRECTION, DIRECTIONS);
          int from =
              (row < POINT_ROWS ? row * DIRECTIONS + turned : row + POINT_ROWS * (DIRECTIONS - 1))
                  * CHANNELS;
          for (int channel = 0; channel < CHANNELS; channel++) {
            lane[channel] += side.rows[from + channel];
          }
        }
        for (int channel = 0; channel < CHANNELS; channel++) {
          channels.data()[out + channel] += Math.max(0, lane[channel]) / PARTS;
        }
      }
    }
  }
}
