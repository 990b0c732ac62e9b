package org.nakade.tsumego.network;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/**
 * A position to learn from.
 *
 * @param answer the number of the winning move, where the pass comes last, {@link #LOST} or {@link
 *     #OPEN}
 * @param expected the nodes that the network expected the position to take
 * @param work for each move and the pass, the nodes that its result took: 0 if none was needed
 * @param inZone for each node of the graph, whether the result rests on it; empty if not known
 */
@SuppressWarnings("ArrayRecordComponent") // Millions are kept, and none is compared.
public record Example(
    PositionGraph graph, int answer, float expected, float[] work, boolean[] inZone) {
  public static final int LOST = -1;

  /** The position was not solved, and the first work is what it has taken so far. */
  public static final int OPEN = -2;

  /** A position that has taken so many nodes, and is not solved yet. */
  public static Example open(PositionGraph graph, float expected, float spent) {
    float[] work = new float[graph.moves() + 1];
    work[0] = spent;
    return new Example(graph, OPEN, expected, work, new boolean[0]);
  }

  public void write(DataOutput out) throws IOException {
    graph.write(out);
    out.writeByte(answer);
    out.writeFloat(expected);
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
    float expected = in.readFloat();
    float[] work = new float[graph.moves() + 1];
    for (int move = 0; move < work.length; move++) {
      work[move] = in.readFloat();
    }
    boolean[] inZone = new boolean[in.readUnsignedByte()];
    for (int node = 0; node < inZone.length; node++) {
      inZone[node] = in.readBoolean();
    }
    return new Example(graph, answer, expected, work, inZone);
  }
}
