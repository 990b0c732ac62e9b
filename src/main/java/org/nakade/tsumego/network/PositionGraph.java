package org.nakade.tsumego.network;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.nakade.go.Region;

/**
 * A position as a network sees it. Its nodes are the legal moves, the other empty points, the
 * chains that can be captured, and last the turn itself. Each is described by some rows of a table,
 * and linked with the nodes that it touches.
 */
public final class PositionGraph {
  public static final int MOST_NODES = Region.MAX_POINTS + 1;

  // Where the table's rows of each kind start.
  public static final int PATTERN_ROWS = 0;
  public static final int POINT_ROWS = 3100;
  public static final int TURN_ROWS = POINT_ROWS + 512;
  public static final int CHAIN_ROWS = TURN_ROWS + 192;
  public static final int TRAIL_ROWS = CHAIN_ROWS + 192;
  public static final int TABLE_ROWS = TRAIL_ROWS + 208;

  public static final int DIRECTIONS = 4;
  public static final int PATTERNS_PER_DIRECTION = 3;

  /** A point has its patterns, direction by direction, and then three facts. */
  public static final int ROWS_PER_POINT = DIRECTIONS * PATTERNS_PER_DIRECTION + 3;

  /** After those come these, on how the search got here. Other nodes have one such row, first. */
  public static final int TRAIL_ROWS_PER_POINT = 2;

  private static final int MOST_SHORTS =
      MOST_NODES * (2 + ROWS_PER_POINT + TRAIL_ROWS_PER_POINT + DIRECTIONS);

  private final short[] lists;
  private boolean defenderMoves;
  private int moves;
  private int nodes;
  private int linksAt;
  private int length;

  /** Room for any position. */
  public PositionGraph() {
    this(new short[MOST_SHORTS]);
  }

  private PositionGraph(short[] lists) {
    this.lists = lists;
  }

  /** Something to run the arithmetic in on. */
  static PositionGraph sample() {
    PositionGraph graph = new PositionGraph();
    int nodes = 21;
    int at = 0;
    int[] ends = new int[2];
    for (int part = 0; part < 2; part++) {
      for (int node = 0; node < nodes; node++) {
        graph.lists[at] = (short) (node % (part == 0 ? ROWS_PER_POINT + 1 : DIRECTIONS + 1));
        at += 1 + graph.lists[at];
      }
      ends[part] = at;
    }
    graph.describe(true, nodes - 1, nodes, ends[0], ends[1]);
    return graph;
  }

  /**
   * For each node a count and its rows of the table. Then, from {@link #linksAt} on, for each node
   * a count and the nodes that it touches.
   */
  public short[] lists() {
    return lists;
  }

  /** Says what has been written into the lists. */
  public void describe(boolean defenderMoves, int moves, int nodes, int linksAt, int length) {
    this.defenderMoves = defenderMoves;
    this.moves = moves;
    this.nodes = nodes;
    this.linksAt = linksAt;
    this.length = length;
  }

  public boolean defenderMoves() {
    return defenderMoves;
  }

  public int moves() {
    return moves;
  }

  public int nodes() {
    return nodes;
  }

  public int linksAt() {
    return linksAt;
  }

  public PositionGraph copy() {
    PositionGraph copy = new PositionGraph(Arrays.copyOf(lists, length));
    copy.describe(defenderMoves, moves, nodes, linksAt, length);
    return copy;
  }

  public void write(DataOutput out) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(length * Short.BYTES);
    bytes.asShortBuffer().put(lists, 0, length);
    out.writeBoolean(defenderMoves);
    out.writeByte(moves);
    out.writeByte(nodes);
    out.writeShort(linksAt);
    out.writeShort(length);
    out.write(bytes.array());
  }

  public static PositionGraph read(DataInput in) throws IOException {
    boolean defenderMoves = in.readBoolean();
    int moves = in.readUnsignedByte();
    int nodes = in.readUnsignedByte();
    int linksAt = in.readUnsignedShort();
    PositionGraph graph = new PositionGraph(new short[in.readUnsignedShort()]);
    byte[] bytes = new byte[graph.lists.length * Short.BYTES];
    in.readFully(bytes);
    ByteBuffer.wrap(bytes).asShortBuffer().get(graph.lists);
    graph.describe(defenderMoves, moves, nodes, linksAt, graph.lists.length);
    return graph;
  }
}
