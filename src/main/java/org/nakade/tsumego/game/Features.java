package org.nakade.tsumego.game;

import static org.nakade.go.Cells.NONE;
import static org.nakade.go.Cells.bit;
import static org.nakade.go.Cells.count;
import static org.nakade.go.Cells.first;
import static org.nakade.go.Cells.lowest;
import static org.nakade.go.Cells.only;
import static org.nakade.go.Cells.withoutFirst;
import static org.nakade.tsumego.game.Fight.DEFENDER;
import static org.nakade.tsumego.network.PositionGraph.CHAIN_ROWS;
import static org.nakade.tsumego.network.PositionGraph.DIRECTIONS;
import static org.nakade.tsumego.network.PositionGraph.POINT_ROWS;
import static org.nakade.tsumego.network.PositionGraph.ROWS_PER_POINT;
import static org.nakade.tsumego.network.PositionGraph.TRAIL_ROWS_PER_POINT;
import static org.nakade.tsumego.network.PositionGraph.TURN_ROWS;

import org.nakade.go.AnyWidth;
import org.nakade.go.Board;
import org.nakade.go.Cells;
import org.nakade.go.Grid;
import org.nakade.go.Point;
import org.nakade.go.Region;

/** Describes the points, the chains and the turn to the network, as rows of its table. */
@AnyWidth
final class Features {
  // What a cell looks like. Stones have three looks each: one, two, or more liberties.
  private static final int OFF_BOARD = 0;
  private static final int WALL = 1;
  private static final int EYE_POINT = 2;
  private static final int OTHER_POINT = 3;
  private static final int DEFENDER_STONE = 4;
  private static final int ATTACKER_STONE = 7;
  private static final int LOOKS = 10;
  private static final int TRIPLES = LOOKS * LOOKS * LOOKS;

  /** The cells that one direction's three patterns read, as steps to the right and ahead. */
  private static final int[][] STEPS = {
    {0, 1}, {1, 1}, {1, 0}, {-1, 2}, {0, 2}, {1, 2}, {2, 2}, {0, 3}
  };

  private static final int CELLS_PER_MOVE = DIRECTIONS * STEPS.length;
  private static final byte[] SIZE_CLASS = {0, 0, 1, 2, 3, 3, 4};
  private static final int MOVE_KINDS = 150;
  private static final int EYE_FACTS = 96;

  // Where the rows of the second fact of a chain, and of the stage of the fight, start.
  private static final int ROLE_ROWS = CHAIN_ROWS + 60;
  private static final int STAGE_ROWS = ROLE_ROWS + 48;

  private final Fight fight;
  private final Trail trail;
  private final Board board;
  private final Grid grid;
  private final short[] windows;
  private final byte[] looks = new byte[Region.OFF_BOARD + 1];
  private final byte[] builds = new byte[Region.OFF_BOARD + 1];
  private final byte[] room = new byte[Cells.BITS];
  private final long[] chainAt = Cells.array(Cells.BITS);
  private final long[] libertiesAt = Cells.array(Cells.BITS);
  private long inAtari = NONE;
  private int eyeAreas;

  Features(Fight fight, Trail trail) {
    this.fight = fight;
    this.trail = trail;
    this.board = fight.board();
    this.grid = board.grid();
    Region region = grid.region();
    windows = new short[region.count() * CELLS_PER_MOVE];
    for (int at = 0; at < windows.length; at++) {
      int[] step = STEPS[at % STEPS.length];
      Point turned = new Point(step[0], step[1]);
      for (int turns = at % CELLS_PER_MOVE / STEPS.length; turns > 0; turns--) {
        turned = new Point(turned.y(), -turned.x());
      }
      int seen = region.cell(region.point(at / CELLS_PER_MOVE).plus(turned.x(), turned.y()));
      windows[at] = (short) seen;
    }
    looks[Region.OFF_BOARD] = OFF_BOARD;
    looks[Region.FIXED_WHITE] = WALL;
    looks[Region.FIXED_BLACK] = DEFENDER_STONE + 2;
  }

  /** Takes in the present position, which the other methods then describe. */
  void look() {
    paint(board.empty() & fight.eyes(), EYE_POINT);
    paint(board.empty() & ~fight.eyes(), OTHER_POINT);
    paint(fight.wall(), WALL);
    paint(board.safe() & board.stones(DEFENDER), DEFENDER_STONE + 2);
    lookAtChains();
    measureEyeAreas();
    trail.look();
  }

  /** Writes a count and that many rows for an empty point, and returns where they end. */
  int writePoint(int cell, short[] rows, int start) {
    int at = start;
    rows[at++] = ROWS_PER_POINT + TRAIL_ROWS_PER_POINT;
    for (int from = cell * CELLS_PER_MOVE, d = 0; d < DIRECTIONS; d++) {
      rows[at++] = (short) triple(from);
      rows[at++] = (short) (TRIPLES + triple(from + 3));
      int far = looks[windows[from + 6]] * LOOKS + looks[windows[from + 7]];
      rows[at++] = (short) (2 * TRIPLES + builds[windows[from]] * LOOKS * LOOKS + far);
      from += STEPS.length;
    }
    rows[at++] = (short) (POINT_ROWS + kindOfMove(fight.mover(), cell));
    rows[at++] = (short) (POINT_ROWS + MOVE_KINDS + kindOfMove(1 - fight.mover(), cell));
    rows[at++] = (short) (POINT_ROWS + 2 * MOVE_KINDS + roomFact(cell));
    trail.writePoint(cell, rows, at);
    return at + TRAIL_ROWS_PER_POINT;
  }

  /** The same for a chain that can be captured. */
  int writeChain(long chain, short[] rows, int at) {
    int colour = (chain & board.stones(DEFENDER)) != 0 ? DEFENDER : 1 - DEFENDER;
    long liberties = libertiesAt[first(chain)];
    long links = grid.anchored(colour) | grid.around(board.stones(colour) & board.safe());
    int build = colour * 5 + SIZE_CLASS[Math.min(count(chain), 6)];
    int role = colour * 2 + ((chain & fight.target()) != 0 ? 1 : 0);
    role = role * 4 + Math.min(count(chain & fight.eyes()), 3);
    rows[at] = 3;
    rows[at + 1] = trail.rowOfChain(chain, colour);
    rows[at + 2] =
        (short) (CHAIN_ROWS + build * 6 + Math.max(1, Math.min(count(liberties), 6)) - 1);
    rows[at + 3] = (short) (ROLE_ROWS + role * 3 + Math.min(count(liberties & links), 2));
    return at + 4;
  }

  /** The same for what holds of the whole position. */
  int writeTurn(short[] rows, int at) {
    int stage = Math.min(count(board.empty()) / 4, 11) * 2 + Math.min(fight.passes(), 1);
    int eyePoints = Math.min(count(fight.eyes() & ~board.stones(DEFENDER)), EYE_FACTS / 4 - 1);
    int threats = Math.max(-2, Math.min(2, fight.threats())) + 2;
    int turn = (threats * 3 + (board.ko() != 0 ? 2 : 0)) * 2 + fight.prover();
    rows[at] = 4;
    rows[at + 1] = trail.rowOfTurn();
    rows[at + 2] = (short) (STAGE_ROWS + stage * 2 + (fight.stakesAll() ? 1 : 0));
    rows[at + 3] = (short) (TURN_ROWS + eyePoints * 4 + eyeAreas);
    rows[at + 4] = (short) (TURN_ROWS + EYE_FACTS + turn);
    return at + 5;
  }

  private int roomFact(int cell) {
    int own = bit(fight.eyes(), cell) + 2 * bit(board.ko(), cell);
    return (room[cell] * 4 + own) * 4 + eyeAreas;
  }

  private int triple(int from) {
    return (looks[windows[from]] * LOOKS + looks[windows[from + 1]]) * LOOKS
        + looks[windows[from + 2]];
  }

  private void lookAtChains() {
    long empty = board.empty();
    inAtari = NONE;
    for (long rest = grid.all() & ~empty & ~board.safe(); rest != 0; ) {
      long chain = board.chain(rest);
      long liberties = board.border(rest) & empty;
      int count = count(liberties);
      int build = 1 + 2 * SIZE_CLASS[Math.min(count(chain), 6)] + (count > 3 ? 1 : 0);
      int look = (chain & board.stones(DEFENDER)) != 0 ? DEFENDER_STONE : ATTACKER_STONE;
      inAtari |= count == 1 ? chain : NONE;
      rest &= ~chain;
      for (long stones = chain; stones != 0; stones = withoutFirst(stones)) {
        int cell = first(stones);
        looks[cell] = (byte) (look + Math.max(1, Math.min(count, 3)) - 1);
        builds[cell] = (byte) build;
        chainAt[cell] = chain;
        libertiesAt[cell] = liberties;
      }
    }
  }

  private void paint(long cells, int look) {
    for (long rest = cells; rest != 0; rest = withoutFirst(rest)) {
      looks[first(rest)] = (byte) look;
      builds[first(rest)] = 0;
    }
  }

  /** Notes for each empty point how many eye points its area has; counts areas that have some. */
  private void measureEyeAreas() {
    long open = grid.all() & ~board.stones(DEFENDER) & ~board.safe();
    int areas = 0;
    while (open != 0) {
      long area = grid.flood(lowest(open), open);
      int eyePoints = count(area & fight.eyes());
      areas += eyePoints > 0 ? 1 : 0;
      open &= ~area;
      for (long rest = area & board.empty(); rest != 0; rest = withoutFirst(rest)) {
        room[first(rest)] = (byte) Math.min(eyePoints, 11);
      }
    }
    eyeAreas = Math.min(areas, 3);
  }

  /** The liberties and size that a stone here would have, and how many it would capture. */
  private int kindOfMove(int colour, int cell) {
    long next = grid.neighbours(cell);
    long liberties = next & board.empty();
    long chain = only(cell);
    for (long rest = next & board.stones(colour) & ~board.safe();
        rest != 0;
        rest = withoutFirst(rest)) {
      chain |= chainAt[first(rest)];
      liberties |= libertiesAt[first(rest)];
    }
    long captured = NONE;
    for (long rest = next & board.stones(1 - colour) & inAtari;
        rest != 0;
        rest = withoutFirst(rest)) {
      captured |= chainAt[first(rest)];
    }
    int count = Math.min(count(liberties & ~only(cell) | captured & next), 4);
    int breath = board.joinsSafety(colour, cell) ? 5 : count;
    int size = Math.min(count(chain), 6) - 1;
    return (breath * 6 + size) * 4 + Math.min(count(captured), 3);
  }
}
