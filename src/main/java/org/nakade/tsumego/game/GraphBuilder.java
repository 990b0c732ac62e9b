package org.nakade.tsumego.game;

import static org.nakade.go.Cells.count;
import static org.nakade.go.Cells.first;
import static org.nakade.go.Cells.lowest;
import static org.nakade.go.Cells.withoutFirst;

import org.nakade.go.AnyWidth;
import org.nakade.go.Board;
import org.nakade.go.Cells;
import org.nakade.go.Grid;
import org.nakade.tsumego.network.PositionGraph;

/** Turns a fight's present position into the graph that a network reads. */
@AnyWidth
final class GraphBuilder {
  private final Fight fight;
  private final Board board;
  private final Grid grid;
  private final Features features;
  private final PositionGraph graph = new PositionGraph();
  private final long[] members = Cells.array(Cells.BITS);
  private final long[] borders = Cells.array(Cells.BITS);
  private final byte[] nodeAt = new byte[Cells.BITS];
  private int nodes;

  GraphBuilder(Fight fight, Trail trail) {
    this.fight = fight;
    board = fight.board();
    grid = board.grid();
    features = new Features(fight, trail);
  }

  /** These moves are its first nodes, lowest first. The next call uses the graph again. */
  PositionGraph build(long moves) {
    features.look();
    short[] lists = graph.lists();
    nodes = 0;
    int at = addPoints(board.empty() & ~moves, addPoints(moves, 0));
    for (long rest = grid.all() & ~board.empty() & ~board.safe(); rest != 0; ) {
      long chain = board.chain(rest);
      at = features.writeChain(chain, lists, at);
      for (long stones = chain; stones != 0; stones = withoutFirst(stones)) {
        nodeAt[first(stones)] = (byte) nodes;
      }
      members[nodes] = chain;
      borders[nodes++] = board.border(rest) & ~chain;
      rest &= ~chain;
    }
    int linksAt = features.writeTurn(lists, at);
    at = linksAt;
    for (int node = 0; node < nodes; node++) {
      int list = at++;
      for (long rest = borders[node] & ~board.safe(); rest != 0; ) {
        int next = nodeAt[first(rest)];
        lists[at++] = (short) next;
        rest &= ~members[next];
      }
      lists[list] = (short) (at - list - 1);
    }
    lists[at++] = 0;
    graph.describe(fight.mover() == Fight.DEFENDER, count(moves), nodes + 1, linksAt, at);
    return graph;
  }

  /** The one that was built last. */
  PositionGraph graph() {
    return graph;
  }

  /** For each node of the last graph but the turn, whether it has one of these points. */
  boolean[] nodesIn(long points) {
    boolean[] inside = new boolean[nodes];
    for (int node = 0; node < nodes; node++) {
      inside[node] = (members[node] & points) != 0;
    }
    return inside;
  }

  private int addPoints(long points, int start) {
    int at = start;
    for (long rest = points; rest != 0; rest = withoutFirst(rest)) {
      int cell = first(rest);
      at = features.writePoint(cell, graph.lists(), at);
      nodeAt[cell] = (byte) nodes;
      members[nodes] = lowest(rest);
      borders[nodes++] = grid.neighbours(cell);
    }
    return at;
  }
}
