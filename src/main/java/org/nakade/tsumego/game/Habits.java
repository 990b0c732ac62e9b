package org.nakade.tsumego.game;

import static org.nakade.go.Cells.first;
import static org.nakade.go.Cells.has;
import static org.nakade.go.Cells.withoutFirst;

import org.nakade.go.AnyWidth;
import org.nakade.go.Board;
import org.nakade.go.Cells;
import org.nakade.go.Word;

/** How often a move has lately been the one that won, with the same stones round it. */
@AnyWidth
final class Habits {
  private static final int SLOT_BITS = 14;
  private static final @Word long MIX = 0x9E3779B97F4A7C15L;

  /** A rate is a byte: 0 for a move that has not been met, and from 1 for never up to this. */
  private static final int ALWAYS = 127;

  /** Each win moves a rate by one part in this many. */
  private static final int MEMORY = 4;

  /** The rates from which the grades 2 to 7 start. */
  private static final int[] STEPS = {2, 8, 20, 40, 70, 110};

  private static final byte[] GRADES = grades();

  private final Fight fight;
  private final Board board;
  private final long[] surroundings = Cells.array(Cells.BITS);
  private final byte[] rates = new byte[1 << SLOT_BITS];

  Habits(Fight fight) {
    this.fight = fight;
    board = fight.board();
    for (int cell = 0; cell < board.grid().region().count(); cell++) {
      surroundings[cell] = board.grid().neighbours(cell) | board.grid().diagonals(cell);
    }
  }

  /** A grade from 0 to 7 for the mover's play on an empty point. */
  int of(int cell) {
    return GRADES[rates[slot(cell)]];
  }

  /** The mover has won on this point, or by passing if the set is empty. */
  void note(long move) {
    for (long rest = board.empty(); rest != 0; rest = withoutFirst(rest)) {
      int slot = slot(first(rest));
      int result = has(move, first(rest)) ? ALWAYS : 1;
      int rate = rates[slot] == 0 ? (1 + result) / 2 : rates[slot];
      rates[slot] = (byte) (((MEMORY - 1) * rate + result) / MEMORY);
    }
  }

  private int slot(int cell) {
    @Word long defenders = Cells.digest(board.stones(Fight.DEFENDER) & surroundings[cell]);
    @Word long attackers = Cells.digest(board.stones(Fight.ATTACKER) & surroundings[cell]);
    int move = 2 * cell + fight.mover();
    @Word long mixed = (defenders + move) * MIX;
    return (int) ((mixed ^ mixed >>> Integer.SIZE ^ attackers) * MIX >>> Long.SIZE - SLOT_BITS);
  }

  private static byte[] grades() {
    byte[] grades = new byte[ALWAYS + 1];
    for (int rate = 1; rate <= ALWAYS; rate++) {
      grades[rate] = 1;
      for (int step : STEPS) {
        grades[rate] += (byte) (rate >= step ? 1 : 0);
      }
    }
    return grades;
  }
}
