package org.nakade.tsumego.tactics;

import static org.nakade.tsumego.tactics.Finish.HINTS;
import static org.nakade.tsumego.tactics.WholeBoard.DEFENDER;
import static org.nakade.tsumego.tactics.WholeBoard.EDGE;
import static org.nakade.tsumego.tactics.WholeBoard.EMPTY;

import org.nakade.go.BoardSize;
import org.nakade.go.Point;
import org.nakade.search.Game;
import org.nakade.tsumego.answer.StakeKind;
import org.nakade.tsumego.network.PositionGraph;

/**
 * Turns the surroundings of a tactical fight into the graph that a network reads. In a race the
 * hunted side is shown as the defender, so that both questions look alike.
 */
final class DuelGraph {
  private static final int KINDS = 4;
  private static final int ROLES = 3;
  private static final int NEIGHBOURS = 2 + 2 * ROLES * 4;
  private static final int MOST_AFTER = 6;
  private static final int MOST_LIBERTIES = 9;

  // Where the table's rows of each kind start.
  private static final int MOVE_ROWS = NEIGHBOURS * 16 * 4;
  private static final int PLACE_ROWS = MOVE_ROWS + (MOST_AFTER + 1) * (MOST_AFTER + 1) * 9;
  private static final int POINT_HINT_ROWS = PLACE_ROWS + Surroundings.LEVELS * 16;
  private static final int CHAIN_ROWS = POINT_HINT_ROWS + KINDS * HINTS * 2;
  private static final int CHAIN_HINT_ROWS = CHAIN_ROWS + 2 * ROLES * (MOST_LIBERTIES + 1) * 3;
  private static final int CHAIN_LEVEL_ROWS = CHAIN_HINT_ROWS + KINDS * HINTS * 2;
  private static final int TURN_ROWS = CHAIN_LEVEL_ROWS + Surroundings.LEVELS * 2;
  private static final int TURN_HINT_ROWS = TURN_ROWS + KINDS * 3 * 4;

  private final Duel duel;
  private final WholeBoard board;
  private final Finish finish;
  private final DuelTrail trail;
  private final StakeKind stakeKind;
  private final Surroundings surroundings;
  private final PositionGraph graph = new PositionGraph();
  private final short[] lists = graph.lists();
  private final int[] cells = new int[PositionGraph.MOST_NODES];
  private final int[] nodeAt = new int[WholeBoard.CELLS];
  private final byte[] lines = new byte[WholeBoard.CELLS];
  private final CellList linked = new CellList();
  private int nodes;
  private int at;
  private int flip;
  private int kind;

  DuelGraph(Duel duel, Finish finish, DuelTrail trail, StakeKind stakeKind) {
    this.trail = trail;
    this.duel = duel;
    this.board = duel.board;
    this.finish = finish;
    this.stakeKind = stakeKind;
    surroundings = new Surroundings(board);
    BoardSize size = board.size();
    for (Point point : size.points()) {
      int across = Math.min(3, Math.min(point.x(), size.width() - 1 - point.x()));
      int down = Math.min(3, Math.min(point.y(), size.height() - 1 - point.y()));
      lines[board.cell(point)] = (byte) (Math.min(across, down) * 4 + Math.max(across, down));
    }
  }

  /** The cell of each node of the last graph, the legal moves first. There is room for the pass. */
  int[] cells() {
    return cells;
  }

  /** The next call uses the graph again. */
  PositionGraph build() {
    flip = stakeKind == StakeKind.RACE && duel.prover() == DEFENDER ? 1 : 0;
    kind = stakeKind == StakeKind.LINK ? 2 + duel.prover() : stakeKind == StakeKind.RACE ? 1 : 0;
    CellList near = surroundings.find(finish);
    nodes = near.size();
    int moves = 0;
    for (int i = 0, last = nodes; i < nodes; i++) {
      int node = duel.isLegal(near.get(i)) ? moves++ : --last;
      cells[node] = near.get(i);
      nodeAt[near.get(i)] = node;
    }
    at = 0;
    for (int node = 0; node < nodes; node++) {
      int list = at++;
      if (board.hasStone(cells[node])) {
        writeChain(board.chain(cells[node]));
      } else {
        writePoint(cells[node]);
      }
      lists[list] = (short) (at - list - 1);
    }
    writeTurn();
    int linksAt = at;
    for (int node = 0; node < nodes; node++) {
      writeLinks(cells[node], near);
    }
    write(0);
    graph.describe((duel.mover() ^ flip) == DEFENDER, moves, nodes + 1, linksAt, at);
    return graph;
  }

  private void writePoint(int cell) {
    int[] captured = {0, 0};
    for (int turn = 0; turn < 4; turn++) {
      int step = board.steps[turn];
      int aside = board.steps[turn + 1 & 3];
      int next = cell + step;
      int look = board.at(next) - EMPTY;
      if (board.hasStone(next)) {
        Chain chain = board.chain(next);
        look = 2 + kindOf(chain) * 4 + Math.min(4, chain.liberties.length) - 1;
        captured[1 - chain.side] += chain.liberties.length == 1 ? chain.stones.length : 0;
      }
      int left = seen(next - aside);
      int right = seen(next + aside);
      int beyond = board.at(next) == EDGE ? EDGE : seen(next + step);
      write((look * 16 + Math.min(left, right) * 4 + Math.max(left, right)) * 4 + beyond);
    }
    int mover = duel.mover();
    int after =
        board.libertiesAfter(mover, cell, MOST_AFTER) * (MOST_AFTER + 1)
            + board.libertiesAfter(1 - mover, cell, MOST_AFTER);
    write(
        MOVE_ROWS
            + after * 9
            + Math.min(2, captured[mover]) * 3
            + Math.min(2, captured[1 - mover]));
    write(PLACE_ROWS + surroundings.level(cell) * 16 + lines[cell]);
    int hint = kind * HINTS + finish.hintForPoint(cell);
    write(POINT_HINT_ROWS + hint * 2 + (cell == board.ko() ? 1 : 0));
    write(trail.rowOfMove(cell));
    write(trail.rowOfPlace(cell));
  }

  private void writeChain(Chain chain) {
    int side = chain.side ^ flip;
    int liberties = Math.min(MOST_LIBERTIES, chain.liberties.length);
    int size = Math.min(3, chain.stones.length) - 1;
    write(CHAIN_ROWS + (kindOf(chain) * (MOST_LIBERTIES + 1) + liberties) * 3 + size);
    write(CHAIN_HINT_ROWS + (kind * HINTS + finish.hintForChain(chain)) * 2 + side);
    write(CHAIN_LEVEL_ROWS + surroundings.level(chain.name()) * 2 + side);
    write(trail.rowOfChain(chain));
  }

  private void writeTurn() {
    int threats = Integer.signum(flip == 0 ? duel.threats() : -duel.threats()) + 1;
    int ko = board.ko() == Game.NO_MOVE ? 0 : 1;
    write(3);
    write(trail.rowOfTurn());
    write(TURN_ROWS + (kind * 3 + threats) * 4 + ko);
    write(TURN_HINT_ROWS + kind * HINTS + finish.hintForTurn());
  }

  private void writeLinks(int cell, CellList near) {
    int list = at++;
    linked.clear().add(cell);
    if (board.hasStone(cell)) {
      for (int stone : board.chain(cell).stones) {
        linkAround(stone, near);
      }
    } else {
      linkAround(cell, near);
    }
    lists[list] = (short) (at - list - 1);
  }

  private void linkAround(int cell, CellList near) {
    for (int step : board.steps) {
      int next = board.hasStone(cell + step) ? board.chain(cell + step).name() : cell + step;
      if (near.has(next) && linked.add(next)) {
        write(nodeAt[next]);
      }
    }
  }

  /** Its side, and whether it is at stake. The two ends of a link are told apart. */
  private int kindOf(Chain chain) {
    int role = 0;
    for (int i = duel.stakes() - 1; i >= 0; i--) {
      if (!duel.isLost(i) && duel.chain(i).name() == chain.name()) {
        role = stakeKind == StakeKind.LINK ? 1 + i : 1;
      }
    }
    return (chain.side ^ flip) * ROLES + role;
  }

  private int seen(int cell) {
    return board.hasStone(cell) ? board.at(cell) ^ flip : board.at(cell);
  }

  private void write(int value) {
    lists[at++] = (short) value;
  }
}
