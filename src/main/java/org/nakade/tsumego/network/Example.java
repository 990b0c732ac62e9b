package org.nakade.tsumego.network;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/**
 * A position to learn from.
 *
 * @param answer the number of the winning or most promising move, where the pass comes last; {@link
 *     #LOST} or {@link #UNSEEN}
 * @param chance that the side to move wins: 1 or 0 if the position is solved
 * @param expected the nodes that the network expected the position to take
 * @param work for each move and the pass, the nodes that its result took: 0 if none was needed
 * @param inZone for the first nodes of the graph, whether the result rests on it; empty if not
 *     known
 */
@SuppressWarnings("ArrayRecordComponent") // Millions are kept, and none is compared.
public record Example(
    PositionGraph graph, int answer, float chance, float expected, float[] work, boolean[] inZone) {
  public static final int LOST = -1;

  /** The most promising move is one that the network was not shown. */
  public static final int UNSEEN = -2;

  /** The position was played out by guesses. Its {@code work} is how well each move stood. */
  private static final int SPARRED = -3;

  /** Keeps the chance of an open position apart from those of solved ones. */
  private static final float LEAST_DOUBT = 1e-4f;

  private static final boolean[] NO_ZONE = new boolean[0];

  /** A position that is solved. */
  public Example(PositionGraph graph, int answer, float expected, float[] work, boolean[] inZone) {
    this(graph, answer, answer == LOST ? 0 : 1, expected, work, inZone);
  }

  /** One that is not solved yet. Its only work is the nodes that it has taken so far. */
  public static Example open(
      PositionGraph graph, int answer, float chance, float expected, float spent) {
    float doubted = Math.max(LEAST_DOUBT, Math.min(1 - LEAST_DOUBT, chance));
    return new Example(graph, answer, doubted, expected, new float[] {spent}, NO_ZONE);
  }

  /** One that was played out by guesses, with how well each move and the pass stood. */
  public static Example sparred(
      PositionGraph graph, float chance, float expected, float[] standings) {
    return new Example(graph, SPARRED, chance, expected, standings, NO_ZONE);
  }

  public boolean isSparred() {
    return answer == SPARRED;
  }

  public boolean isOpen() {
    return chance > 0 && chance < 1;
  }

  public void write(DataOutput out) throws IOException {
    graph.write(out);
    out.writeByte(answer);
    out.writeFloat(chance);
    out.writeFloat(expected);
    out.writeByte(work.length);
    for (float nodes : work) {
      out.writeFloat(nodes);
    }
    out.writeByte(inZone.length);
    for (boolean matters : inZone) {
      out.writeBoolean(matters);
    }
  }

  public static Example read(DataInput in) throws IOException {
    PositionGraph graph = PositionGraph.read(in);
    int answer = in.readByte();
    float chance = in.readFloat();
    float expected = in.readFloat();
    float[] work = new float[in.readUnsignedByte()];
    for (int move = 0; move < work.length; move++) {
      work[move] = in.readFloat();
    }
    boolean[] inZone = new boolean[in.readUnsignedByte()];
    for (int node = 0; node < inZone.length; node++) {
      inZone[node] = in.readBoolean();
    }
    return new Example(graph, answer, chance, expected, work, inZone);
  }
}
