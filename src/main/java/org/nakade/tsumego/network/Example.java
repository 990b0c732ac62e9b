package org.nakade.tsumego.network;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/**
 * A solved position to learn from.
 *
 * @param answer the number of the winning move, where the pass comes last, or {@link #LOST}
 * @param expected the nodes that the quick tower expected the position to take
 * @param work for each move and the pass, the nodes that its result took: 0 if none was needed
 * @param inZone for each node of the graph, whether the result rests on it; empty if not known
 */
@SuppressWarnings("ArrayRecordComponent") // Millions are kept, and none is compared.
public record Example(
    PositionGraph graph, int answer, float expected, float[] work, boolean[] inZone) {
  public static final int LOST = -1;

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
