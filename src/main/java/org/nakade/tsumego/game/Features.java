package org.nakade.tsumego.game;

import static org.nakade.tsumego.game.Fight.DEFENDER;

import org.nakade.go.Board;
import org.nakade.go.Grid;
import org.nakade.go.Point;
import org.nakade.tsumego.network.Shape;

/** Describes a position and its moves to the network, as rows of its tables. */
final class Features {
  // What a cell looks like. Stones have three looks each: one, two, or more liberties.
  private static final byte OFF_BOARD = 0;
  private static final byte WALL = 1;
  private static final byte EYE_POINT = 2;
  private static final byte OTHER_POINT = 3;
  private static final byte DEFENDER_STONE = 4;
  private static final byte ATTACKER_STONE = 7;
  private static final int LOOKS = 10;
  private static final int TRIPLES = LOOKS * LOOKS * LOOKS;

  /** The cells that one direction's three patterns read, as steps to the right and ahead. */
  private static final int[][] STEPS = {
    {0, 1}, {1, 1}, {1, 0}, {-1, 2}, {0, 2}, {1, 2}, {2, 2}, {0, 3}
  };

  private static final int CELLS_PER_MOVE = Shape.DIRECTIONS * STEPS.length;
  private static final byte[] SIZE_CLASS = {0, 0, 1, 2, 3, 3, 4};
  private static final int MOVE_KINDS = 150;

  private final Fight fight;
  private final Board board;
  private final Grid grid;
  private final byte[] windows;
  private final byte[] looks = new byte[Grid.OFF_BOARD + 1];
  private final byte[] builds = new byte[Grid.OFF_BOARD + 1];
  private final byte[] room = new byte[Long.SIZE];
  private final long[] chainAt = new long[Long.SIZE];
  private final long[] libertiesAt = new long[Long.SIZE];
  private long inAtari;

  Features(Fight fight) {
    this.fight = fight;
    this.board = fight.board();
    this.grid = board.grid();
    windows = new byte[grid.count() * CELLS_PER_MOVE];
    for (int at = 0; at < windows.length; at++) {
      int[] step = STEPS[at % STEPS.length];
      Point turned = new Point(step[0], step[1]);
      for (int turns = at % CELLS_PER_MOVE / STEPS.length; turns > 0; turns--) {
        turned = new Point(turned.y(), -turned.x());
      }
      windows[at] = (byte) grid.cell(grid.point(at / CELLS_PER_MOVE).plus(turned.x(), turned.y()));
    }
    looks[Grid.OFF_BOARD] = OFF_BOARD;
    looks[Grid.FIXED_WHITE] = WALL;
    looks[Grid.FIXED_BLACK] = DEFENDER_STONE + 2;
  }

  /** Writes the input for these moves, lowest first, and returns its length. */
  int write(long moves, short[] input) {
    lookAtStones();
    int eyeAreas = measureEyeAreas();
    int eyePoints = Long.bitCount(fight.eyes() & ~board.stones(DEFENDER));
    input[0] = (short) (Math.min(eyePoints, 23) * 4 + Math.min(eyeAreas, 3));
    int turn = board.ko() != 0 ? 2 : fight.passes();
    int threats = Math.max(-2, Math.min(2, fight.threats())) + 2;
    input[1] = (short) (96 + (threats * 3 + turn) * 2 + fight.prover());
    int at = Shape.POSITION_FACTS;
    for (long rest = moves; rest != 0; rest &= rest - 1) {
      int cell = Long.numberOfTrailingZeros(rest);
      for (int from = cell * CELLS_PER_MOVE, d = 0; d < Shape.DIRECTIONS; d++) {
        input[at++] = (short) triple(from);
        input[at++] = (short) (TRIPLES + triple(from + 3));
        int far = looks[windows[from + 6]] * LOOKS + looks[windows[from + 7]];
        input[at++] = (short) (2 * TRIPLES + builds[windows[from]] * LOOKS * LOOKS + far);
        from += STEPS.length;
      }
      input[at++] = (short) kindOfMove(fight.mover(), cell);
      input[at++] = (short) (MOVE_KINDS + kindOfMove(1 - fight.mover(), cell));
      int own = (int) (fight.eyes() >>> cell & 1) + 2 * (int) (board.ko() >>> cell & 1);
      input[at++] = (short) (2 * MOVE_KINDS + (room[cell] * 4 + own) * 4 + Math.min(eyeAreas, 3));
    }
    return at;
  }

  private int triple(int from) {
    return (looks[windows[from]] * LOOKS + looks[windows[from + 1]]) * LOOKS
        + looks[windows[from + 2]];
  }

  private void lookAtStones() {
    long empty = board.empty();
    long defenders = board.stones(DEFENDER);
    paint(empty & fight.eyes(), EYE_POINT, 0);
    paint(empty & ~fight.eyes(), OTHER_POINT, 0);
    paint(fight.wall(), WALL, 0);
    paint(defenders & board.safe(), DEFENDER_STONE + 2, 0);
    inAtari = 0;
    for (long rest = grid.all() & ~empty & ~board.safe(); rest != 0; ) {
      long chain = board.chain(rest);
      long liberties = board.border(rest) & empty;
      int count = Long.bitCount(liberties);
      int look = ((chain & defenders) != 0 ? DEFENDER_STONE : ATTACKER_STONE) + Math.min(count, 3) - 1;
      int build = 1 + 2 * SIZE_CLASS[Math.min(Long.bitCount(chain), 6)] + (count > 3 ? 1 : 0);
      inAtari |= count == 1 ? chain : 0;
      rest &= ~chain;
      for (long stones = chain; stones != 0; stones &= stones - 1) {
        int cell = Long.numberOfTrailingZeros(stones);
        looks[cell] = (byte) look;
        builds[cell] = (byte) build;
        chainAt[cell] = chain;
        libertiesAt[cell] = liberties;
      }
    }
  }

  private void paint(long cells, int look, int build) {
    for (long rest = cells; rest != 0; rest &= rest - 1) {
      looks[Long.numberOfTrailingZeros(rest)] = (byte) look;
      builds[Long.numberOfTrailingZeros(rest)] = (byte) build;
    }
  }

  /** Notes for each empty point how many eye points its area has; counts areas that have some. */
  private int measureEyeAreas() {
    long open = grid.all() & ~board.stones(DEFENDER) & ~board.safe();
    int areas = 0;
    while (open != 0) {
      long area = grid.flood(Long.lowestOneBit(open), open);
      int eyePoints = Long.bitCount(area & fight.eyes());
      areas += eyePoints > 0 ? 1 : 0;
      open &= ~area;
      for (long rest = area & board.empty(); rest != 0; rest &= rest - 1) {
        room[Long.numberOfTrailingZeros(rest)] = (byte) Math.min(eyePoints, 11);
      }
    }
    return areas;
  }

  /** The liberties and size that a stone here would have, and how many it would capture. */
  private int kindOfMove(int colour, int cell) {
    long next = grid.neighbours(cell);
    long liberties = next & board.empty();
    long chain = 1L << cell;
    for (long rest = next & board.stones(colour) & ~board.safe(); rest != 0; rest &= rest - 1) {
      chain |= chainAt[Long.numberOfTrailingZeros(rest)];
      liberties |= libertiesAt[Long.numberOfTrailingZeros(rest)];
    }
    long captured = 0;
    for (long rest = next & board.stones(1 - colour) & inAtari; rest != 0; rest &= rest - 1) {
      captured |= chainAt[Long.numberOfTrailingZeros(rest)];
    }
    int count = Math.min(Long.bitCount(liberties & ~(1L << cell) | captured & next), 4);
    int breath = board.joinsSafety(colour, cell) ? 5 : count;
    int size = Math.min(Long.bitCount(chain), 6) - 1;
    return (breath * 6 + size) * 4 + Math.min(Long.bitCount(captured), 3);
  }
}
